// The line under a cell that says whose code is in it.

/** @type {WeakMap<object, {line: HTMLElement, words: string}>} */
const labels = new WeakMap();

/**
 * @param {any} cell JupyterLab's widget.
 * @param {string} names Empty if the code is the lesson's own.
 * @param {() => void} [keep] Given while those pupils' work is open.
 */
export function labelCell(cell, names, keep) {
  const next = keep ? "The next pupil will not see it." : "Start the lesson to carry on.";
  const words = names && `Code by ${names}. ${next}`;
  const old = labels.get(cell);
  if ((old?.words ?? "") === words) return;
  old?.line.remove();
  // With no work open, there is nowhere to save an edit to a pupil's code.
  cell.ready.then(() => cell.editorWidget.node.inert = Boolean(names) && !keep);
  const line = Object.assign(document.createElement("p"), {
    className: "md-pupil-code",
  });
  line.style.cssText = "margin: 4px 0 4px 77px; color: var(--jp-ui-font-color1)";
  line.append(words);
  if (keep) line.append(" ", keepButton(keep));
  labels.set(cell, { line, words });
  if (names) cell.node.append(line);
}

/** @param {() => void} keep */
function keepButton(keep) {
  const button = document.createElement("button");
  // Quiet, as it is no use to a pupil.
  button.style.cssText = "padding: 6px; border: 0; background: none; color: inherit; " +
    "font: inherit; text-decoration: underline; cursor: pointer";
  button.textContent = "Teacher: keep it in the lesson";
  // JupyterLab would take Enter and Space as commands, and move the focus on a click.
  button.setAttribute("data-lm-suppress-shortcuts", "true");
  button.onmousedown = (event) => event.stopPropagation();
  button.onclick = () => confirm("Every pupil will start with this code. Keep it?") && keep();
  return button;
}

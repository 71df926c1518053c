// A refusal is about how things stood, so it goes as soon as the pupil changes something.

/** @param {import("./widget.js").App<any>} app */
export function dropRefusalsOnChange(app) {
  function drop() {
    // Drawing any sooner would put a field's old value back before its handler had read the new.
    if (app.refusal) setTimeout(app.redraw);
    app.refusal = "";
  }

  /** The button that was refused may be tapped twice, which changes nothing. @type {Element | null} */
  let last = null;
  app.root.addEventListener("input", drop, { capture: true });
  app.root.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (button && button !== last) drop();
    last = button ?? last;
  }, { capture: true });
}

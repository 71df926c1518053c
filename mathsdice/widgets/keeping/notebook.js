// What a lesson tells the JupyterLab notebook that it is in: whose work is open, and their code.

/** @typedef {import("./keeper.js").Keeper} Keeper */
/** @typedef {import("../../classroom/labextension/static/pupil_code.js").Code} Code */
/** @typedef {import("../../classroom/labextension/static/notebook.js").LessonNotebook} Notebook */

const page = /** @type {any} */ (globalThis);
const CODE_NOTE = "note code/";
const TYPING_MS = 500;

/** Undefined anywhere but in JupyterLab. @param {Keeper} keeper @returns {Notebook | undefined} */
export function notebookOf(keeper) {
  return page.mathsdiceNotebooks?.get(keeper.home);
}

/** The latest code for each cell that the pupil changed. @param {import("./copy.js").Copy} copy */
export function codeIn(copy) {
  /** @type {Map<string, Code>} */
  const latest = new Map();
  for (const [key, , line] of copy.entries.values()) {
    const code = key.startsWith(CODE_NOTE) && JSON.parse(line)[4];
    const isSound = code?.version === 1 && Number.isFinite(code.at) &&
      [code.cell, code.source, code.after, code.heading].every((each) => typeof each === "string");
    if (isSound && code.at >= (latest.get(code.cell)?.at ?? 0)) latest.set(code.cell, code);
  }
  return [...latest.values()];
}

/** Returns a function to call whenever the work, or whose it is, may have changed.
 * @param {Keeper} keeper */
export function notebookTeller(keeper) {
  /** @type {{copy?: object, names?: string}} */
  let told = {};
  /** @type {Map<string, ReturnType<typeof setTimeout>>} */
  const unsent = new Map();

  /** The browser stores it at once, in case Python has gone.
   * @param {import("./copy.js").Copy} copy @param {Code} code */
  function save(copy, code) {
    const note = { name: `${code.cell} ${keeper.id}`, value: { version: 1, ...code } };
    if (keeper.copy?.book === copy.book) {
      keeper.store([keeper.copy.note(`code/${note.name}`, note.value, keeper.id)]);
    }
    clearTimeout(unsent.get(code.cell));
    const send = () => keeper.carrier?.request("code", { book: copy.book, ...note });
    unsent.set(code.cell, setTimeout(send, TYPING_MS));
  }

  return () => {
    const [notebook, copy] = [notebookOf(keeper), keeper.copy];
    if (!notebook || keeper.closing.signal.aborted) return;
    if (!keeper.owned || copy?.book !== keeper.mine) {
      if (told.copy) notebook.putWorkAway();
      told = {};
      return;
    }
    const names = copy.pupils.map(({ name }) => name).join(" and ");
    if (told.copy === copy && told.names === names) return;
    told = { copy, names };
    notebook.openWork({
      book: copy.book,
      edition: copy.writer,
      names,
      code: codeIn(copy),
      save: (code) => save(copy, code),
    });
  };
}

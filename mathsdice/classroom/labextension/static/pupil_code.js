// Tells a pupil's code from the lesson's own, so that it comes and goes with their work.
import { labelCell } from "./cell_label.js";

/**
 * What a workbook keeps for one cell.
 * @typedef {object} Code
 * @property {string} cell Its id.
 * @property {string} source Empty if the pupil has no code of their own there.
 * @property {string} after The id of the cell above.
 * @property {string} heading The part of the lesson that it is in.
 * @property {number} at
 */
/**
 * What the notebook keeps, in order to undo it. Null stands for a cell that is not there.
 * @typedef {Omit<Code, "cell" | "source"> & {was: string | null, now: string | null}} Change
 */

const TAG = "pupil-code";
const METADATA = "mathsdice_pupil";

/** @param {any} cell */
const isTagged = (cell) => Boolean(cell.getMetadata("tags")?.includes(TAG));

/** @param {string} cell @param {Change} change @returns {Code} */
function codeOf(cell, { was, now, ...rest }) {
  return { cell, source: now === was ? "" : now ?? "", ...rest };
}

/**
 * While a pupil's work is open, what is done to a tagged cell is theirs, and so is a new code cell
 * in a notebook that has such tags. Any other edit is the teacher's, and is never touched.
 */
export class PupilCode {
  /** @type {import("./notebook.js").Work | undefined} */
  work;
  /** Each cell's text when it was last looked at. @type {Map<string, string>} */
  seen = new Map();
  /** The cells that were tagged then. @type {Set<string>} */
  tagged = new Set();
  /** Every cell that there has been, as one that is cut and pasted is not new. @type {Set<string>} */
  known = new Set();
  editing = false;

  /** @param {any} notebook JupyterLab's widget. */
  constructor(notebook) {
    this.notebook = notebook;
    this.model = notebook.model;
    this.edit(() => this.dropOvertaken());
    // Afterwards, because a cell that is moved is first removed and then put back.
    this.model.contentChanged.connect(() => queueMicrotask(() => this.notice()));
  }

  /** @returns {any[]} */
  get cells() {
    return this.model.sharedModel.cells;
  }

  /** @returns {{book: string, names: string, changes: Record<string, Change>}} */
  get held() {
    return {
      book: "",
      names: "",
      changes: {},
      ...this.model.getMetadata(METADATA),
    };
  }

  /** @param {Record<string, Change>} changes */
  hold(changes) {
    const { book, names } = this.work ?? this.held;
    if (Object.keys(changes).length) {
      this.model.setMetadata(METADATA, { book, names, changes });
    } else if (this.held.book) this.model.deleteMetadata(METADATA);
  }

  /** @returns {Map<string, string>} */
  texts() {
    return new Map(this.cells.map((cell) => [cell.id, cell.getSource()]));
  }

  /** @param {string} id @returns {string | null} */
  textOf(id) {
    return this.cells.find((cell) => cell.id === id)?.getSource() ?? null;
  }

  /** Takes out the last pupil's code, and puts in this one's. Returns the ids of changed cells.
   * @param {import("./notebook.js").Work} work */
  open(work) {
    this.notice();
    const before = this.seen;
    this.work = work;
    this.edit(() => {
      const { book, changes } = this.held;
      const isSamePupil = book === work.book;
      if (!isSamePupil) this.undo(changes);
      const own = isSamePupil ? changes : {};
      const saved = new Map(work.code.map((code) => [code.cell, code]));
      for (const [id, change] of Object.entries(own)) {
        if (change.at > (saved.get(id)?.at ?? 0)) work.save(codeOf(id, change));
      }
      for (const code of work.code) {
        if (code.at > (own[code.cell]?.at ?? 0)) this.bringBack(code, own);
      }
      this.hold(own);
    });
    return new Set(
      [...this.seen.keys()].filter((id) => this.seen.get(id) !== before.get(id)),
    );
  }

  close() {
    this.work = undefined;
    this.label();
  }

  /** Makes changes that are not to be taken for typing. @param {() => void} change */
  edit(change) {
    this.editing = true;
    try {
      change();
    } finally {
      this.editing = false;
      this.seen = this.texts();
      for (const id of this.seen.keys()) this.known.add(id);
      this.tagged = new Set(this.cells.filter(isTagged).map((cell) => cell.id));
      this.label();
    }
  }

  /** Records whatever has been typed, added or deleted since the last look. */
  notice() {
    if (this.editing || this.notebook.isDisposed) return;
    const { seen, work } = this;
    const texts = this.texts();
    const ids = new Set([...seen.keys(), ...texts.keys()]);
    const edited = [...ids].filter((id) => texts.get(id) !== seen.get(id));
    this.edit(() => {
      if (!edited.length) return;
      if (!work?.names) return this.dropOvertaken();
      const { changes } = this.held;
      const theirs = edited.filter((id) => id in changes || this.isForPupils(id));
      for (const id of theirs) {
        const old = changes[id];
        const at = Math.max(Date.now(), (old?.at ?? 0) + 1);
        const was = old ? old.was : seen.get(id) ?? null;
        changes[id] = { ...this.placeOf(id), was, now: this.textOf(id), at };
        work.save(codeOf(id, changes[id]));
      }
      if (theirs.length) this.hold(changes);
    });
  }

  /** @param {string} id */
  isForPupils(id) {
    if (this.known.has(id)) return this.tagged.has(id);
    const cell = this.cells.find((each) => each.id === id);
    return this.tagged.size > 0 && cell.cell_type === "code";
  }

  /** A cell that was changed with no pupil there, as in another program, is the teacher's now. */
  dropOvertaken() {
    const changes = Object.entries(this.held.changes);
    const standing = changes.filter(([id, { now }]) => this.textOf(id) === now);
    if (standing.length < changes.length) {
      this.hold(Object.fromEntries(standing));
    }
  }

  /** @param {string} id */
  placeOf(id) {
    const ids = this.textOf(id) === null ? [...this.seen.keys()] : this.cells.map(({ id }) => id);
    const above = ids.slice(0, ids.indexOf(id));
    const words = this.cells
      .filter((cell) => cell.cell_type === "markdown" && above.includes(cell.id))
      .map((cell) => cell.getSource());
    const headings = [...words.join("\n").matchAll(/^#+ (.*)/gm)];
    return { after: above.at(-1) ?? "", heading: headings.at(-1)?.[1] ?? "" };
  }

  /** @param {Record<string, Change>} changes */
  undo(changes) {
    // Latest first, so that a deleted cell finds the one that was above it.
    const latestFirst = Object.entries(changes).sort(([, a], [, b]) => b.at - a.at);
    for (const [id, { was, after }] of latestFirst) {
      this.put(id, was, after, [TAG]);
    }
    // Or Undo would show the next pupil what was there.
    if (latestFirst.length) this.model.sharedModel.clearUndoHistory();
  }

  /** @param {Code} code @param {Record<string, Change>} changes It is added to these. */
  bringBack({ cell, source, after, heading, at }, changes) {
    const was = cell in changes ? changes[cell].was : this.textOf(cell);
    // Saved work may be from another edition of the lesson, where that id meant another cell.
    if (
      !this.tagged.size ||
      (was !== null && !(cell in changes) && !this.tagged.has(cell))
    ) return;
    const now = source || was;
    if (cell in changes || now !== was) {
      changes[cell] = { was, now, after, heading, at };
    }
    this.put(cell, now, after, []);
  }

  /** @param {string} id @param {string | null} source @param {string} after
   * @param {string[]} tags For a cell that has to be made. */
  put(id, source, after, tags) {
    const shared = this.model.sharedModel;
    const cell = this.cells.find((each) => each.id === id);
    if (source === this.textOf(id)) return;
    if (source !== null && cell?.cell_type === "code") {
      cell.setSource(source);
      cell.clearOutputs();
      return cell.clearUndoHistory();
    }
    if (cell) shared.deleteCell(this.cells.indexOf(cell));
    if (source === null) return;
    const place = this.cells.findIndex((each) => each.id === after) + 1 ||
      this.cells.length;
    shared.insertCell(place, {
      id,
      cell_type: "code",
      source,
      metadata: { tags, trusted: true },
    });
  }

  /** A teacher who is trying the lesson as a pupil can make a change part of it.
   * @param {string} id */
  keepInLesson(id) {
    this.edit(() => {
      const { [id]: kept, ...others } = this.held.changes;
      this.work?.save(codeOf(id, { ...kept, was: kept.now, at: kept.at + 1 }));
      this.hold(others);
    });
  }

  label() {
    const { names, changes } = this.held;
    for (const cell of this.notebook.widgets) {
      const change = changes[cell.model?.id];
      const keep = this.work && (() => this.keepInLesson(cell.model.id));
      labelCell(cell, change && change.now !== change.was ? names : "", keep);
    }
  }
}

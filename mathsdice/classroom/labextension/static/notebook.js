// Keeps a notebook's cells in step with the work that its lesson has open.
// widgets/saving/notebook.js is the lesson's half.
import { PupilCode } from "./pupil_code.js";

/**
 * @typedef {object} Work
 * @property {string} book
 * @property {string} edition Changes when saved work is brought in.
 * @property {string} names Empty until somebody has said who they are.
 * @property {import("./pupil_code.js").Code[]} code
 * @property {(code: import("./pupil_code.js").Code) => void} save
 */

const WIDGET = "application/vnd.jupyter.widget-view+json";
const PLOT = "application/vnd.plotly.v1+json";
const MAKES_LESSON = /\bLesson\(/;
const READS_WORK = /\.(rolls\(|turns\(|games\b|frame\b(?!\())/;

/** @param {any} cell @returns {string} */
const sourceOf = (cell) => cell.model.sharedModel.getSource();

/** @param {any} cell @returns {any[]} */
function outputsOf({ model: { outputs } }) {
  return Array.from({ length: outputs.length }, (_, at) => outputs.get(at));
}

export class LessonNotebook {
  edition = "";
  /** @type {WeakMap<object, string>} */
  plotIds = new WeakMap();

  /** @param {any} panel One of JupyterLab's, with its file loaded. */
  constructor(panel) {
    this.panel = panel;
    this.code = new PupilCode(panel.content);
    panel.sessionContext.kernelChanged.connect(() => this.runPastErrors());
    this.runPastErrors();
  }

  /** @returns {any[]} */
  get codeCells() {
    return this.panel.content.widgets.filter((/** @type {any} */ { model }) =>
      model?.type === "code"
    );
  }

  /** The widgets and plotly charts that the cells show now, in order.
   * @returns {{id: string, plot?: any}[]} */
  outputs() {
    return this.codeCells.flatMap(outputsOf).flatMap((output) => {
      const { [WIDGET]: widget, [PLOT]: plot } = output.data;
      if (!plot) return widget ? [{ id: widget.model_id }] : [];
      if (!this.plotIds.has(output)) {
        this.plotIds.set(output, `plot ${Math.random()}`);
      }
      return [{ id: this.plotIds.get(output), plot }];
    });
  }

  /** @param {Work} work */
  openWork(work) {
    const changed = this.code.open(work);
    if (changed.size || work.edition !== this.edition) {
      this.runAgain(changed).catch(console.warn);
    }
    this.edition = work.edition;
  }

  /** The lesson no longer knows who is there. */
  putWorkAway() {
    this.code.close();
  }

  /**
   * Saved work arrives after the cells have run. Widgets follow it, but plain output does not.
   * @param {Set<string>} changed The ids of cells whose code has just been replaced.
   */
  async runAgain(changed) {
    const { sessionContext } = this.panel;
    // Cells take turns, so once this has run, so have all that were waiting.
    await sessionContext.session?.kernel?.requestExecute({
      code: "",
      silent: true,
    }).done;
    const cells = this.codeCells;
    let followsWork = false;
    const lessonAt = cells.findLastIndex((cell) => MAKES_LESSON.test(sourceOf(cell)));
    for (const cell of cells.slice(lessonAt + 1)) {
      const isChanged = changed.has(cell.model.id);
      followsWork ||= isChanged || READS_WORK.test(sourceOf(cell));
      const isPlain = !outputsOf(cell).some(({ data }) => data[WIDGET]);
      if (
        isChanged ||
        (followsWork && isPlain && cell.model.executionCount !== null)
      ) {
        // It is rejected if the pupil runs the cell first.
        cell.constructor.execute(cell, sessionContext).catch(() => {});
      }
    }
  }

  /** A kernel drops every waiting cell after an error, and the last of them is Hand in. */
  runPastErrors() {
    const kernel = this.panel.sessionContext.session?.kernel;
    if (!kernel || Object.hasOwn(kernel, "requestExecute")) return;
    const execute = kernel.requestExecute.bind(kernel);
    kernel.requestExecute = (
      /** @type {object} */ request,
      /** @type {any[]} */ ...rest
    ) => {
      const isLesson = this.codeCells.some((cell) => MAKES_LESSON.test(sourceOf(cell)));
      return execute(
        isLesson ? { ...request, stop_on_error: false } : request,
        ...rest,
      );
    };
  }
}

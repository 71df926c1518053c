// The hand-in's questions, each as the pupil saw it, with their tries in order.
import { h } from "../kit/dom.js";
import { drawPicture } from "../parts/pictures.js";
import { table } from "./paper_parts.js";

/**
 * @typedef {object} Try
 * @property {string} pupil
 * @property {string} place
 * @property {string} question
 * @property {import("../parts/pictures.js").Picture[]} pictures
 * @property {string[]} options
 * @property {string} typed
 * @property {boolean} right
 * @property {boolean} first
 */

const NO_TICKS = { has: () => false, toggle() {} };

/** @param {import("./copy.js").Copy} copy */
export function everyTry(copy) {
  return copy.pupils.map(({ id, name }) => {
    const rows = byQuestion(copy.shown("attempt").filter(({ pupil }) => pupil === id))
      .map((tries) => [asked(tries[tries.length - 1]), tries.map(marked)]);
    return rows.length > 0 && [
      h("h2", {}, `Every try by ${name}`),
      table(["Question", "Answers"], rows, "tries"),
    ];
  });
}

/** Many questions share their words, but each place asks only one at a time. @param {Try[]} tries */
function byQuestion(tries) {
  /** @type {Try[][]} */
  const questions = [];
  for (const each of tries) {
    const earlier = !each.first &&
      questions.findLast(([{ place, question }]) =>
        place === each.place && question === each.question
      );
    if (earlier) earlier.push(each);
    else questions.push([each]);
  }
  return questions;
}

/** @param {Try} _ */
function asked({ question, pictures, options }) {
  return [
    question,
    // A grid's squares are buttons, which do nothing on paper.
    pictures.map((each) => h("div", { inert: each.kind === "grid" }, drawPicture(each, NO_TICKS))),
    options.length > 0 && h("div.soft", {}, `Choices: ${options.join(" / ")}`),
  ];
}

/** @param {Try} _ */
function marked({ typed, right }) {
  return h(right ? "div.right" : "div.wrong", {}, typed, right ? " ✓ right" : " ✗ wrong");
}

// Every possible roll of one, two or three dice, laid out to be counted.
import { h } from "../kit/dom.js";
import { diePicture } from "../kit/dice.js";

const FACES = [1, 2, 3, 4, 5, 6];

/**
 * With two outcomes, the rolls that give the first are marked. Otherwise each cell names its
 * outcome, and a tap marks all that share it.
 * @param {{dice: number, outcomes: number[]}} grid @param {string[]} names
 * @param {number} marked @param {(outcome: number) => void} mark
 */
export function rollGrid({ dice, outcomes }, names, marked, mark) {
  const yesOrNo = names.length === 2;
  /** @param {number} face @param {string} scope */
  const head = (face, scope) => h("th", { scope }, diePicture(face), h("span.md-unseen", {}, face));

  /** @param {number} outcome */
  function cell(outcome) {
    if (yesOrNo) {
      const said = h("span.md-unseen", {}, names[outcome]);
      const star = outcome === 0 && h("span", { "aria-hidden": true }, "★");
      return h("td", { class: outcome === 0 && "md-marked" }, star, said);
    }
    const props = { "aria-pressed": outcome === marked, onclick: () => mark(outcome) };
    return h(
      "td",
      { class: outcome === marked && "md-marked" },
      h("button", props, names[outcome]),
    );
  }

  /** @param {number} block */
  const table = (block) =>
    h(
      "table.md-all-rolls",
      { key: block },
      dice === 3 && h("caption", {}, `First die: ${block + 1}`),
      h("tr", {}, dice > 1 && h("th"), FACES.map((face) => head(face, "col"))),
      (dice > 1 ? FACES : [1]).map((face) => {
        const start = 36 * block + 6 * (face - 1);
        return h(
          "tr",
          {},
          dice > 1 && head(face, "row"),
          outcomes.slice(start, start + 6).map(cell),
        );
      }),
    );

  return h(
    "div.md-stack",
    {},
    h(
      "p",
      {},
      "Each square is one roll. They are all equally likely. ",
      yesOrNo
        ? `A star means ${names[0].toLowerCase()}. Count the stars.`
        : "Tap a total. Count its squares.",
    ),
    h(
      "div.md-all-rolls-set",
      { class: dice === 3 && "md-small" },
      (dice === 3 ? [0, 1, 2, 3, 4, 5] : [0]).map(table),
    ),
  );
}

import { commas, h } from "../kit/dom.js";
import { token } from "./token.js";

/** @type {Record<string, string>} */
const MARKS = { playing: "◀ to play", winner: "★ winner", left: "left" };
const ROUNDS_ON_A_PHONE = 3;

/** @param {import("./types.js").Scorecard} card */
export function scorecard({ rounds, round, goal, rows }) {
  const firstNear = Math.max(1, round - ROUNDS_ON_A_PHONE + 1);
  const far = (/** @type {number} */ each) =>
    (each < firstNear || each >= firstNear + ROUNDS_ON_A_PHONE) && "md-far";
  const head = h(
    "tr",
    {},
    h("th", { scope: "col" }, "Round"),
    rounds.map((each) =>
      h("th", { scope: "col", class: far(each), "aria-label": `Round ${each}` }, each)
    ),
    h("th", { scope: "col" }, "Total"),
  );
  const body = rows.map(({ name, cells, total, mark }, seat) =>
    h(
      "tr",
      { class: mark && `md-${mark}` },
      h("th", { scope: "row" }, token(seat), h("bdi", {}, name), " ", h("small", {}, MARKS[mark])),
      cells.map((cell, place) => h("td", { class: far(rounds[place]) }, cell)),
      h("td.md-total", { style: goal && `--md-way: ${(100 * total) / goal}%` }, commas(total)),
    )
  );
  return h(
    "div.md-scorecard",
    {},
    h("table", { "aria-label": "Scorecard" }, h("thead", {}, head), h("tbody", {}, body)),
  );
}

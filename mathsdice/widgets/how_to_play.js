// The browser's half of how_to_play.py.
import { diceRow } from "./kit/dice.js";
import { h } from "./kit/dom.js";
import { defineWidget } from "./kit/widget.js";
import { scoringSheet } from "./table/rules.js";

/** @typedef {{lines: string[], sheet: import("./table/types.js").RulesView["sheet"], house_rules: boolean}} View */

const DICE = "⚀⚁⚂⚃⚄⚅";

/** @param {string} line With **bold** words and Unicode's dice. */
function pictured(line) {
  return line.split(/(\*\*.+?\*\*|[⚀-⚅]+)/).map((part, place) => {
    if (place % 2 === 0) return part;
    if (part.startsWith("**")) return h("strong", {}, part.slice(2, -2));
    return diceRow([...part].map((die) => DICE.indexOf(die) + 1));
  });
}

/** Dice and what is said of them stay together on a narrow screen. @param {string} line */
function sentences(line) {
  return line.replace(/([.!?]) /g, "$1\n").split("\n").map((
    each,
  ) => [h("span.md-sentence", {}, pictured(each)), " "]);
}

export default defineWidget(
  "md-how-to-play",
  (/** @type {import("./kit/widget.js").App<View>} */ app) => () => {
    const { lines, sheet, house_rules } = app.view;
    return h(
      "div.md-rules",
      {},
      h(
        "div.md-stack",
        {},
        h("ol", { "aria-label": "How to play" }, lines.map((line) => h("li", {}, sentences(line)))),
        house_rules &&
          h("p.md-soft", {}, "These are house rules. The puzzles are about the usual game."),
      ),
      sheet.length > 0 && scoringSheet(sheet),
    );
  },
);

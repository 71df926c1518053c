// The browser's half of rules.py.
import { commas, h } from "../kit/dom.js";
import { decimal } from "../kit/rounding.js";
import { defineWidget } from "../kit/widget.js";
import { settingFields } from "../parts/settings.js";
import { percentAxis } from "./axis.js";
import { labRunner, labStep, labTitle } from "./lab.js";
import { whatWasSaid } from "./predict.js";

/**
 * @typedef {object} Measure
 * @property {string} title
 * @property {string} unit
 * @property {[number, number]} before A value, and its margin.
 * @property {[number, number]} after
 * @property {string} verdict
 * @property {import("./predict.js").Prediction} prediction
 *
 * @typedef {{number: number, change: string, games: number, measures: Measure[]}} Result
 * @typedef {import("../parts/settings.js").Settings} Settings
 *
 * @typedef {object} Own
 * @property {import("../parts/settings.js").Option[]} options
 * @property {Settings} settings
 * @property {string} change
 * @property {boolean} has_clock
 * @property {Result | null} result
 *
 * @typedef {Own & import("./lab.js").LabView} View
 */

/** @type {Record<string, string>} */
const ARROWS = { Up: "▲", Down: "▼", "The same": "=" };

/** @param {Measure} measure @param {import("../kit/who.js").Who} who */
function measureCard({ title, unit, before, after, verdict, prediction }, who) {
  const isChance = unit === "%";
  const longest = isChance ? 100 : Math.max(before[0], after[0]) || 1;
  /** @param {string} name @param {[number, number]} estimate */
  const side = (name, [value, margin]) =>
    h(
      "div.md-side",
      { key: name, class: name === "After" && "md-after" },
      h("span", {}, name),
      h(
        "span",
        {},
        h("b", {}, decimal(value) + unit),
        margin > 0 && h("small", {}, ` ± ${decimal(margin)}`),
      ),
      h("div", { style: `width: ${100 * value / longest}%` }),
    );
  return h(
    "div.md-panel.md-measure.md-stack",
    { key: title },
    h("strong", {}, title),
    side("Before", before),
    side("After", after),
    isChance && percentAxis(100),
    h("h3", {}, h("span", { "aria-hidden": true }, `${ARROWS[verdict] ?? "≈"} `), verdict),
    h("div", {}, whatWasSaid(who, prediction.said)),
  );
}

/** @param {Result} result @param {import("../kit/who.js").Who} who */
function comparison({ number, change, games, measures }, who) {
  return h(
    "section.md-lab-result.md-stack",
    { key: number, tabindex: -1, "aria-label": `Test ${number}` },
    h("p", {}, h("strong", {}, `Test ${number}. `), change),
    h("div.md-measures", {}, measures.map((measure) => measureCard(measure, who))),
    h(
      "p.md-soft",
      {},
      "These numbers are for two bots that go for the best average score. ",
      measures.some(({ before, after }) => before[1] || after[1])
        ? `A number with ± comes from ${
          commas(games)
        } games, and luck could have moved it that far.`
        : "They were worked out exactly, so luck plays no part.",
    ),
  );
}

/** @param {import("../kit/widget.js").App<View>} app */
function start(app) {
  const runner = labRunner(app, { action: "test", label: "Test my rules", doing: "Testing…" });
  /** @type {Settings} What Python has yet to accept, as it was typed. */
  const edits = {};

  async function sendEdits() {
    const settings = { ...edits };
    app.redraw();
    if (!await app.send("settings", { settings })) return;
    for (const key in settings) if (edits[key] === settings[key]) delete edits[key];
    app.redraw();
  }

  function putBack() {
    for (const key in edits) delete edits[key];
    app.redraw();
    app.send("usual");
  }

  return () => {
    const { options, settings, change, has_clock, result, who } = app.view;
    return h(
      "div.md-stack",
      {},
      labTitle("Rules lab", app.view),
      h(
        "div.md-lab-columns",
        {},
        labStep(1, "Invent a rule", settingFields(options, settings, edits, sendEdits)),
        h(
          "div.md-stack",
          {},
          h(
            "div.md-invention",
            {},
            h("p", { role: "status" }, change || "Change one thing. What will it do to the game?"),
            has_clock && h("p.md-soft", {}, "Bots take no time, so this test ignores the clock."),
            h("button.md-button", { onclick: putBack }, "Put the rules back"),
          ),
          runner(2, () => ({ settings: edits })),
        ),
      ),
      result && comparison(result, who),
    );
  };
}

export default defineWidget("md-rules-lab", start);

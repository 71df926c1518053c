// The browser's half of strategy.py.
import { commas, h } from "../kit/dom.js";
import { decimal } from "../kit/rounding.js";
import { defineWidget } from "../kit/widget.js";
import { percentAxis } from "./axis.js";
import { labRunner, labStep, labTitle } from "./lab.js";
import { whatWasSaid } from "./predict.js";
import { ruleBuilder } from "./sliders.js";

/**
 * @typedef {object} Race
 * @property {number} number
 * @property {string} rule
 * @property {string} rival
 * @property {number} games
 * @property {[number, number]} wins A percentage, and its margin.
 * @property {number} lead
 * @property {string} verdict
 * @property {string[]} about
 * @property {Record<string, string>} said
 *
 * @typedef {object} Own
 * @property {string | null} given
 * @property {string} prompt
 * @property {import("./sliders.js").Slider[]} sliders
 * @property {number[]} values
 * @property {{id: string, name: string}[]} rivals
 * @property {number[]} lengths
 * @property {Race[]} races Newest first.
 *
 * @typedef {Own & import("./lab.js").LabView} View
 */

/** @param {string} side */
function robot(side) {
  return h(
    "svg.md-lab-robot",
    { viewBox: "0 0 40 40", "aria-hidden": true, class: side },
    h("path", { d: "M20 10V4M2 21v7M38 21v7" }),
    h("rect", { x: 5, y: 10, width: 30, height: 27, rx: 9 }),
    h("path", { d: "M14 19v3M26 19v3M14 29q6 4 12 0" }),
  );
}

/** A tug of war: the striped part is the margin of error. @param {Race} race */
function rope({ wins: [value, margin] }) {
  const [from, to] = [Math.max(value - margin, 0), Math.min(value + margin, 100)];
  return h(
    "div.md-rope",
    { "aria-hidden": true },
    h("div.md-rope-mine", { style: `width: ${value}%` }),
    h("div.md-rope-unsure", { style: `left: ${from}%; width: ${to - from}%` }),
  );
}

/** @param {Race} race @param {import("../kit/who.js").Who} who */
function result(race, who) {
  /** @param {string} side @param {string} name @param {number} share */
  const corner = (side, name, share) =>
    h(
      "div.md-corner",
      { class: side },
      robot(side),
      h("strong", {}, `${decimal(share)}%`),
      h("span", {}, name),
    );
  return h(
    "section.md-lab-result.md-stack",
    { key: race.number, tabindex: -1, "aria-label": `Race ${race.number}` },
    h("h3", { class: race.lead > 0 && "md-praise" }, `Race ${race.number}: ${race.verdict}`),
    h(
      "div.md-corners",
      {},
      corner("md-mine", race.rule, race.wins[0]),
      corner("md-theirs", race.rival, 100 - race.wins[0]),
    ),
    h("div", {}, rope(race), percentAxis(100)),
    h("p.md-soft.md-rope-key", {}, "The line is half way. The stripes show how unsure we are."),
    race.about.map((words) => h("p", {}, words)),
    h("div", {}, whatWasSaid(who, race.said)),
  );
}

/** @param {Race} race */
function earlier(race) {
  const [value, margin] = race.wins.map(decimal);
  return h(
    "li",
    { key: race.number },
    h("span", {}, `${race.number}. ${race.rule} against ${race.rival}`),
    h("b", {}, `${value}% ± ${margin}`),
    rope(race),
  );
}

/** @param {import("../kit/widget.js").App<View>} app */
function start(app) {
  const builder = ruleBuilder(app);
  const runner = labRunner(app, { action: "race", label: "Race!", doing: "Racing…" });
  const chosen = { rival: "", games: app.view.lengths[app.view.given ? 1 : 2] };

  /** @param {Partial<typeof chosen>} change @param {boolean} pressed @param {string[]} lines */
  function tile(change, pressed, [name, detail]) {
    const onclick = () => {
      Object.assign(chosen, change);
      app.redraw();
    };
    const props = { key: name + detail, "aria-pressed": pressed, onclick };
    return h("button.md-button", props, name, detail && [" ", h("small", {}, detail)]);
  }

  return () => {
    const { given, rivals, lengths, races: [latest, ...older], who } = app.view;
    if (!rivals.some(({ id }) => id === chosen.rival)) chosen.rival = rivals[0].id;
    return h(
      "div.md-stack",
      {},
      labTitle("Strategy lab", app.view),
      h(
        "div.md-lab-columns",
        {},
        labStep(
          1,
          given ? "Your rule" : "Build your rule",
          h("div.md-my-robot", {}, robot("md-mine"), given && h("h3", {}, given)),
          !given && builder(),
        ),
        h(
          "div.md-stack",
          {},
          labStep(
            2,
            "Choose a rival",
            h(
              "div.md-rivals",
              { role: "group", "aria-label": "Rival" },
              rivals.map(({ id, name }) =>
                tile({ rival: id }, id === chosen.rival, name.split(": "))
              ),
            ),
            h(
              "div.md-row",
              { role: "group", "aria-label": "Games" },
              h("strong", {}, "Games"),
              lengths.map((games) => tile({ games }, games === chosen.games, [commas(games)])),
            ),
          ),
          runner(3, () => chosen),
        ),
      ),
      latest && result(latest, who),
      older.length > 0 && [h("h4", {}, "Earlier races"), h("ul.md-races", {}, older.map(earlier))],
    );
  };
}

export default defineWidget("md-strategy-lab", start);

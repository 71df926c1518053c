// Steps through a finished game, keeping decision apart from luck.
import { h } from "../kit/dom.js";
import { diceRow, diePicture } from "../kit/dice.js";
import { followPlay } from "../kit/following.js";
import { plotBox } from "../kit/plot.js";
import { defineWidget, refusalNote } from "../kit/widget.js";
import { followJob, isBusy, jobBar } from "../parts/job.js";

/**
 * @typedef {object} Step
 * @property {number} place
 * @property {string} where
 * @property {string} verdict
 * @property {number[]} faces
 * @property {number[]} kept Places in the roll.
 * @property {string} roll The luck of this roll, if no choice led to it.
 * @property {string[]} choice
 * @property {number[]} next_faces
 * @property {string} luck
 */
/** @typedef {{label: string, cells: string[]}} Row */
/** @typedef {{place: number, where: string, amount: string, text: string}} Charge */
/**
 * @typedef {object} Charges One player's. `shown` and `rest` add up to `total`.
 * @property {string} name
 * @property {string} total
 * @property {Charge[]} shown
 * @property {Charge[]} rest
 * @property {string} rest_total
 */
/**
 * @typedef {object} Story
 * @property {"points" | "win"} aim
 * @property {number} steps
 * @property {Step | null} step
 * @property {Charges[]} charges
 * @property {{names: string[], rows: Row[], result: Row, hint: string}} splits
 */
/**
 * @typedef {object} View
 * @property {boolean} [stale]
 * @property {string} [title]
 * @property {import("../parts/job.js").Job | null} [job]
 * @property {Story} [story]
 * @property {import("../kit/plot.js").Figure | null} [figure]
 * @property {string} [why_not]
 */

export default defineWidget(
  "md-review",
  (/** @type {import("../kit/widget.js").App<View>} */ app) => {
    followPlay(app);
    followJob(app, () => app.view.job);
    /** @type {number | undefined} Where quick taps have got to, ahead of the view. */
    let wanted;

    /** @param {number} place */
    async function go(place) {
      wanted = place;
      app.redraw();
      await app.send("step", { place });
      if (wanted === place) wanted = undefined;
    }

    /** @param {Step} step @param {number} steps */
    function stepper(step, steps) {
      /** @param {string} label @param {number} by */
      const button = (label, by) => {
        const within = (/** @type {number} */ place) => place >= 0 && place < steps;
        const onclick = () => {
          const place = (wanted ?? step.place) + by;
          if (within(place)) go(place);
        };
        const props = { key: label, onclick, "aria-disabled": !within(step.place + by) };
        return h("button.md-button", props, label);
      };
      return h(
        "div.md-stack.md-panel.md-review-step",
        {},
        h(
          "div.md-row",
          {},
          button("Back", -1),
          h("input", {
            type: "range",
            "aria-label": "Roll",
            min: 1,
            max: steps,
            value: (wanted ?? step.place) + 1,
            oninput: (/** @type {any} */ event) => go(event.target.value - 1),
          }),
          button("Next", 1),
        ),
        h(
          "div.md-stack",
          { "aria-live": "polite" },
          h("p.md-soft", {}, `Roll ${step.place + 1} of ${steps}: ${step.where}`),
          h("h3", {}, step.verdict),
          keptDice(step),
          step.roll && part("This roll", step.roll),
          step.choice.length > 0 && part("The choice", step.choice.join(" ")),
          step.luck && part("Next roll", diceRow(step.next_faces), " ", step.luck),
        ),
      );
    }

    /** @param {Charge} charge */
    function chargeButton({ place, where, amount, text }) {
      const onclick = () => {
        go(place);
        app.root.querySelector(".md-review-step")?.scrollIntoView({ block: "nearest" });
      };
      return h("button.md-button.md-costly", { onclick }, priced(where, amount), " ", text);
    }

    /** @param {Charges} charges */
    function playerCharges({ name, total, shown, rest, rest_total }) {
      const more = `${rest.length} ${shown.length ? "more " : ""}choice${
        rest.length > 1 ? "s" : ""
      }`;
      return h(
        "div.md-stack.md-charges",
        { key: name },
        h("h4", {}, priced(name, `${total} in all`)),
        shown.map(chargeButton),
        rest.length > 0 && h(
          "details",
          {},
          h("summary", {}, priced(more, rest_total)),
          h("div.md-stack", {}, rest.map(chargeButton)),
        ),
      );
    }

    /** @param {Story} story */
    function costliest({ charges }) {
      return h(
        "section.md-stack",
        { key: "costliest" },
        h("h3", {}, "The choices that cost most"),
        charges.length === 0 && h("p.md-praise", {}, "No choice to put right. Well played!"),
        charges.map(playerCharges),
      );
    }

    /** @param {Story} story @param {string} label @param {boolean} toWin */
    const judge = ({ aim }, label, toWin) =>
      h("button.md-button", {
        key: label,
        "aria-pressed": (aim === "win") === toWin,
        onclick: () => app.send("judge", { to_win: toWin }),
      }, label);

    return () => {
      const { stale, title, job, story, figure, why_not } = app.view;
      if (!title) {
        const words = stale ? "Looking back…" : "Finish a game. Then you can look back at it here.";
        return [h("p.md-nothing-yet", {}, words), refusalNote(app)];
      }
      const doing = story ? "Working out the chance of winning…" : "Looking at each roll…";
      const resume = story ? "Work out the chance of winning" : "Look back at the game";
      return h(
        "div.md-stack",
        {},
        h(
          "header.md-row",
          {},
          h("h2", {}, title),
          story &&
            (figure
              ? [judge(story, "For points", false), judge(story, "To win", true)]
              : h("p.md-soft", {}, why_not, " Choices are judged on points.")),
        ),
        jobBar(job, doing, () => app.send("stop")),
        job && !isBusy(job) &&
          h("div", {}, h("button.md-button", { onclick: () => app.send("resume") }, resume)),
        refusalNote(app),
        story && h(
          "div.md-review-parts",
          {},
          story.step && stepper(story.step, story.steps),
          splits(story),
          costliest(story),
          figure && plotBox(app, marked(figure, story.step), { height: 240 }),
        ),
      );
    };
  },
);

/** @param {string} label @param {...import("../kit/dom.js").Child} children */
function part(label, ...children) {
  return h("p.md-review-part", { key: label }, h("b", {}, label), h("span", {}, children));
}

/** @param {string} label @param {string} amount */
function priced(label, amount) {
  return h("b.md-priced", {}, h("bdi", {}, label), " ", h("span", {}, amount));
}

/** @param {Step} step */
function keptDice({ faces, kept }) {
  const die = (/** @type {number} */ face, /** @type {number} */ place) =>
    h("span", { class: kept.includes(place) && "md-was-kept" }, diePicture(face));
  const name = `Dice showing ${faces.join(", ")}`;
  return h("div.md-review-dice", { role: "img", "aria-label": name }, faces.map(die));
}

/** @param {Story} story */
function splits({ splits: { names, rows, result, hint } }) {
  const row = (/** @type {Row} */ { label, cells }) =>
    h("tr", {}, h("th", { scope: "row" }, label), cells.map((cell) => h("td", {}, cell)));
  return h(
    "section.md-stack",
    { key: "splits" },
    h("h3", {}, "Choices or luck?"),
    h(
      "div.md-splits",
      { tabindex: 0, role: "group", "aria-label": "Choices or luck" },
      h(
        "table",
        {},
        h("thead", {}, h("tr", {}, h("td"), names.map((name) => h("th", { scope: "col" }, name)))),
        h("tbody", {}, rows.map(row)),
        h("tfoot", {}, row(result)),
      ),
    ),
    h("p.md-soft", {}, "Each column adds up. ", hint),
  );
}

/** The chart, with a line at the roll on show.
 * @param {import("../kit/plot.js").Figure} figure @param {Step | null} step */
function marked(figure, step) {
  const x = (step?.place ?? 0) + 1;
  const line = { type: "line", x0: x, x1: x, yref: "paper", y0: 0, y1: 1 };
  const shapes = [{ ...line, line: { color: "#8a8a8a", width: 2 } }];
  return { ...figure, layout: { ...figure.layout, shapes } };
}

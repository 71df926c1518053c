// A rule built from sliders: one for every case, or one for each number of dice.
import { commas, h } from "../kit/dom.js";
import { diePicture } from "../kit/dice.js";

/** @typedef {{label: string, least: number, most: number, step: number}} Slider */

/** @param {import("../kit/widget.js").App<{prompt: string, sliders: Slider[], values: number[]}>} app */
export function ruleBuilder(app) {
  /** @type {number[] | undefined} Where the sliders are, until Python has heard. */
  let moving;
  let apart = false;

  /** @param {number[]} values @param {boolean} settled */
  function move(values, settled) {
    moving = values;
    app.redraw();
    if (!settled) return;
    app.send("sliders", { values }).then(() => {
      if (moving === values) moving = undefined;
      app.redraw();
    });
  }

  /** @param {Slider} slider @param {number} value @param {(value: number) => number[]} all */
  function row({ label, least, most, step }, value, all) {
    /** @param {string} sign @param {string} name @param {number} to */
    const nudge = (sign, name, to) =>
      h("button.md-button", {
        key: name,
        "aria-label": `${name}: ${label}`,
        "aria-disabled": to < least || to > most,
        onclick: () => least <= to && to <= most && move(all(to), true),
      }, sign);
    /** @param {boolean} settled */
    const slide = (settled) => (/** @type {any} */ event) =>
      move(all(event.target.valueAsNumber), settled);
    const dice = Array.from({ length: parseInt(label) || 0 }, () => diePicture(0));
    return h(
      "div.md-slider",
      { key: label },
      h("span.md-slider-name", {}, label, h("span.md-dice-row", {}, dice)),
      nudge("−", "Less", value - step),
      h("input", {
        type: "range",
        "aria-label": label,
        min: least,
        max: most,
        step,
        value,
        style: `--md-filled: ${100 * (value - least) / (most - least)}%`,
        oninput: slide(false),
        onchange: slide(true),
      }),
      nudge("+", "More", value + step),
      h("strong", { "aria-hidden": true }, commas(value)),
    );
  }

  return () => {
    const { prompt, sliders } = app.view;
    const values = moving ?? app.view.values;
    const most = Math.min(...sliders.map((slider) => slider.most));
    apart ||= new Set(values).size > 1;
    /** @param {string} label @param {boolean} wanted */
    const mode = (label, wanted) =>
      h("button.md-button", {
        key: label,
        "aria-pressed": apart === wanted,
        onclick: () => {
          apart = wanted;
          move(wanted ? values : values.map(() => Math.min(values[0], most)), true);
        },
      }, label);
    return [
      sliders.length > 1 &&
      h("div.md-row", {}, mode("One number", false), mode("It depends on the dice", true)),
      h("p.md-rule-words", {}, prompt),
      h(
        "div.md-sliders",
        { class: !apart && "md-one-slider" },
        apart
          ? sliders.map((slider, at) =>
            row(slider, values[at], (to) => values.map((each, place) => place === at ? to : each))
          )
          : row(
            { ...sliders[0], label: "Every time", most },
            values[0],
            (to) => values.map(() => to),
          ),
      ),
    ];
  };
}

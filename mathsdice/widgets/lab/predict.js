// Asks each pupil at the device for a prediction, and reminds them of it afterwards.
import { h } from "../kit/dom.js";
import { whoPicker } from "../kit/who.js";

/** @typedef {{key: string, question: string, options: string[], made: Record<string, string>}} Prediction */
/** @typedef {import("../kit/who.js").Who} Who */

/**
 * @param {import("../kit/widget.js").App<any>} app @param {Who} who
 * @param {Prediction[]} predictions
 * @param {(prediction: Prediction, pupil: string, option: string) => void} pick
 * @param {{heading?: string, mark?: string, locked?: boolean}} [look]
 */
export function predictionCard(app, who, predictions, pick, look = {}) {
  const { heading = "Predict first", mark = "?", locked = false } = look;
  const shared = who.pupils.length > 1;
  /** @param {Prediction} prediction @param {{id: string, name: string}} pupil */
  const choices = (prediction, { id, name }) =>
    h(
      "div.md-row",
      { key: id, role: "group", "aria-label": `${name}: ${prediction.question}` },
      shared && h("strong.md-predictor", {}, name),
      prediction.options.map((option) =>
        h("button.md-button", {
          key: option,
          "aria-pressed": prediction.made[id] === option,
          disabled: locked,
          onclick: () => pick(prediction, id, option),
        }, option)
      ),
    );
  return h(
    "section.md-predict.md-stack",
    {},
    stepTitle(mark, heading),
    who.pupils.length === 0 ? whoPicker(app, who, "") : predictions.map((prediction) => [
      h("p", { key: prediction.key }, prediction.question),
      h(
        "div.md-stack",
        { key: prediction.key },
        who.pupils.map((pupil) => choices(prediction, pupil)),
      ),
    ]),
  );
}

/** "Red said: 7." @param {Who} who @param {Pick<Prediction, "made">} prediction */
export function whatWasSaid(who, { made }) {
  return who.pupils.filter(({ id }) => id in made).map(({ id, name }) =>
    h("span.md-predicted", { key: id }, `${who.pupils.length > 1 ? name : "You"} said: ${made[id]}`)
  );
}

/** @param {string | number} mark @param {string} title */
export function stepTitle(mark, title) {
  return h("h4.md-step-title", {}, h("span", {}, mark), title);
}

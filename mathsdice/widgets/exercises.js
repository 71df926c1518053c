import { h } from "./kit/dom.js";
import { whoPicker } from "./kit/who.js";
import { defineWidget, refusalNote } from "./kit/widget.js";
import { answerBox } from "./parts/answer.js";

/**
 * @typedef {object} View All but `title` and `who` are left out until a pupil is chosen.
 * @property {string} title
 * @property {import("./kit/who.js").Who} who
 * @property {string} key
 * @property {number} count
 * @property {number} finished
 * @property {import("./parts/answer.js").Question | null} question
 * @property {string} draft
 */

/** @param {import("./kit/widget.js").App<View>} app */
function start(app) {
  const seen = () => ({ key: app.view.key, wrong: app.view.question?.wrong ?? 0 });
  const box = answerBox(app, seen);

  function betweenSets() {
    const { finished, count } = app.view;
    const button = finished ? "button.md-button" : "button.md-button.md-main";
    return h(
      "div.md-row",
      {},
      finished > 0 && h("p.md-praise", { role: "status" }, "★ All done. Well worked!"),
      h(
        button,
        { "data-next": !finished, onclick: () => app.once("next", seen()) },
        finished ? "Do some more" : "Start",
      ),
      !finished && h("span.md-soft", {}, count === 1 ? "1 question" : `${count} questions`),
    );
  }

  function progress() {
    const { finished, count } = app.view;
    return h(
      "div.md-row.md-soft",
      {},
      `Question ${finished + 1} of ${count}`,
      h("progress", { max: count, value: finished, "aria-hidden": true }),
    );
  }

  return () => {
    const { title, who, key, question, draft } = app.view;
    return h(
      "div.md-stack",
      {},
      h("div.md-row.md-exercises-top", {}, h("h2", {}, title), question && progress()),
      whoPicker(app, who, "Who is answering?"),
      question
        ? box(question, { key, draft, next: "Next" })
        : [who.chosen && betweenSets(), refusalNote(app)],
    );
  };
}

export default defineWidget("md-exercises", start);

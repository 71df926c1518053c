// What the table asks before a move: sums, and talk.
import { h } from "../kit/dom.js";
import { keepDraft } from "../kit/draft.js";
import { answerBox } from "../parts/answer.js";
import { readAloud } from "../parts/speech.js";

/** @typedef {import("./types.js").Step} Step */

const LONGEST_REASON = 1000;

/** @param {import("./types.js").App} app @param {() => void} peek Shows flashed dice again. */
export function askingCard(app, peek) {
  /** @param {object} [data] */
  const current = (data) => ({ ...data, revision: app.view.play?.revision });
  const speaker = readAloud(app);
  const box = answerBox(app, current);
  let asked = "";
  app.afterDraw(() => {
    const key = app.view.play?.step?.key ?? "";
    if (key && key !== asked && app.root.contains(document.activeElement)) {
      app.root.querySelector(".md-felt > .md-card")?.scrollIntoView({ block: "nearest" });
    }
    asked = key;
  });
  let talk = { key: "", reason: "", agreed: new Set() };

  /** @param {Step} step @param {string} text */
  function write(step, text) {
    talk.reason = text.slice(0, LONGEST_REASON);
    const value = { ...step.reason, answer: talk.reason };
    for (const { id } of step.pupils) {
      keepDraft(app, { pupil: id, place: step.place ?? "", key: step.key, value });
    }
    app.send("reason", current({ text: talk.reason }));
  }

  /** @param {Step} step */
  function agreement(step) {
    if (talk.key !== step.key) {
      talk = { key: step.key, reason: step.reason?.answer ?? "", agreed: new Set() };
    }
    const partners = step.pupils.length > 1 ? step.pupils : [];
    /** @param {string} starter */
    const begin = (starter) => {
      write(step, `${talk.reason} ${starter}`.trimStart());
      app.redraw();
      app.root.querySelector("textarea")?.focus();
    };
    const finish = () => {
      if (partners.some(({ id }) => !talk.agreed.has(id))) {
        app.refusal = "Talk it over. You must both agree first.";
        return app.redraw();
      }
      if (!talk.reason.trim()) write(step, "(said out loud)");
      app.once("next", current());
    };
    return [
      h("div.md-prompt", {}, h("h3", {}, step.words), speaker(step.words)),
      h(
        "div.md-row",
        { role: "group", "aria-label": "Sentence starters" },
        step.starters.map((each) =>
          h("button.md-button", { onclick: () => begin(each) }, `${each.trim()}…`)
        ),
      ),
      h("textarea.md-field", {
        "aria-label": "Your reason",
        "data-next": true,
        placeholder: "Write your reason, or say it out loud.",
        rows: 2,
        maxlength: LONGEST_REASON,
        value: talk.reason,
        oninput: (/** @type {any} */ event) => write(step, event.target.value),
      }),
      h(
        "div.md-row",
        {},
        partners.map(({ id, name }) =>
          h("button.md-button", {
            "aria-pressed": talk.agreed.has(id),
            onclick: () => {
              if (!talk.agreed.delete(id)) talk.agreed.add(id);
              app.redraw();
            },
          }, `${name} agrees`)
        ),
        h("button.md-button.md-main", { onclick: finish }, "Carry on"),
      ),
    ];
  }

  /** @param {Step} step */
  const announcement = (step) => [
    h("div.md-prompt", {}, h("h3", {}, "Tell the table:"), speaker(step.words)),
    h("p.md-speech", {}, `“${step.words}”`),
    h("button.md-button.md-main.md-onward", {
      "data-next": true,
      onclick: () => app.once("next", current()),
    }, "I said it"),
  ];

  /** @param {Step} step */
  function whoAnswers({ pupils, who, kind }) {
    if (kind === "agree") return h("span");
    if (pupils.length === 1) return h("strong.md-asked", {}, `Over to you, ${pupils[0].name}.`);
    return h(
      "div.md-row.md-asked",
      { role: "group", "aria-label": "Who is answering?" },
      h("strong", {}, "Who is answering?"),
      pupils.map(({ id, name }) =>
        h("button.md-button", {
          "aria-pressed": id === who,
          onclick: () => app.send("who", current({ pupil: id })),
        }, name)
      ),
    );
  }

  return (/** @type {Step} */ step) =>
    h(
      "div.md-card.md-stack",
      { key: "asking" },
      step.question
        ? box(step.question, { key: step.key, draft: step.draft, pictures: false })
        : step.kind === "agree"
        ? agreement(step)
        : announcement(step),
      h(
        "div.md-row.md-asking-foot",
        {},
        whoAnswers(step),
        step.kind === "flash"
          ? h("button.md-button", { key: "look", onclick: peek }, "Look again")
          : step.back !== "" &&
            h("button.md-button", { onclick: () => app.send("back", current()) }, step.back),
      ),
    );
}

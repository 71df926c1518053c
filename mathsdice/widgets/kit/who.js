// Asks which pupil is using a widget. The browser's half of widgets/who.py.
import { h } from "./dom.js";

/** @typedef {{pupils: {id: string, name: string}[], chosen: string | null}} Who */

/** @param {import("./widget.js").App<any>} app @param {Who} who @param {string} question */
export function whoPicker(app, who, question) {
  if (who.pupils.length === 0) return nameForm(app);
  return who.pupils.length > 1 && h(
    "div.md-row.md-who",
    { role: "group", "aria-label": question },
    h("strong", {}, question),
    who.pupils.map(({ id, name }) =>
      h("button.md-button", {
        key: id,
        "aria-pressed": id === who.chosen,
        onclick: () => app.send("who", { pupil: id }),
      }, name)
    ),
  );
}

/** @param {import("./widget.js").App<any>} app */
function nameForm(app) {
  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const form = new FormData(/** @type {HTMLFormElement} */ (event.target));
    app.send("join", { name: form.get("name") });
  };
  return h(
    "form.md-row",
    { onsubmit },
    h(
      "label.md-row",
      {},
      h("strong", {}, "Your game name"),
      h("input.md-field", { name: "name", autocomplete: "off", maxlength: 60 }),
    ),
    h("button.md-button", { type: "submit" }, "That's me"),
  );
}

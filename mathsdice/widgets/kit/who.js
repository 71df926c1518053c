// Asks which pupil is using a widget. The browser's half of widgets/who.py.
import { h } from "./dom.js";
import { nameForm } from "./name_form.js";
import { namePicture } from "./name_pictures.js";

/** @typedef {{pupils: {id: string, name: string}[], chosen: string | null}} Who */

/** @param {import("./widget.js").App<any>} app @param {Who} who @param {string} question */
export function whoPicker(app, who, question) {
  if (who.pupils.length === 0) return nameForm((name) => app.send("join", { name }));
  return who.pupils.length > 1 && h(
    "div.md-row.md-who",
    { role: "group", "aria-label": question },
    h("strong", {}, question),
    who.pupils.map(({ id, name }) =>
      h(
        "button.md-button",
        {
          key: id,
          "aria-pressed": id === who.chosen,
          onclick: () => app.send("who", { pupil: id }),
        },
        namePicture(name),
        name,
      )
    ),
  );
}

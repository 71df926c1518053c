// The part of the teacher's view that shows who is stuck, and one pupil's code and level.
import { h } from "../../widgets/kit/dom.js";

/**
 * @typedef {object} Pupil
 * @property {string} name
 * @property {"here" | "away" | "unused"} state
 * @property {string} [id] Absent while names are hidden, and for a guest.
 * @property {string} [picture]
 * @property {boolean} [guest]
 * @property {string} [step]
 * @property {number} [quiet] Minutes.
 * @property {number} [right]
 * @property {number} [asked]
 * @property {string[]} [partners]
 * @property {Record<"why" | "question" | "typed" | "mistake" | "teach_next", string>} [stuck]
 */
/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} alias
 * @property {string} code
 * @property {number} level
 * @property {[number, string][]} levels
 * @property {boolean} worked
 */

/** @param {Pupil} pupil */
function stuckNote({ name, picture = "", stuck }) {
  return stuck && h(
    "li",
    { key: name },
    h("p", {}, h("b", {}, h("bdi", {}, `${picture} ${name}`)), `: ${stuck.why}`),
    h("p", {}, stuck.question),
    stuck.typed && h("p", {}, "Typed: ", h("b", {}, h("bdi", {}, stuck.typed))),
    stuck.mistake && h("p", {}, h("b", {}, `${stuck.mistake}. `), stuck.teach_next),
  );
}

/** @param {Pupil} pupil */
function doing({ state, stuck, quiet, step }) {
  if (state !== "here") return state === "away" ? "Not connected" : "Card not used yet";
  const where = step || "Here";
  if (stuck) return `Stuck · ${where}`;
  return quiet ? `${where} · quiet ${quiet} min` : where;
}

/** @param {import("./view.js").App} app @param {(chosen: string) => void} choose */
export function pupilsTab(app, choose) {
  let search = "";

  /** @param {Pupil} pupil */
  function tile(pupil) {
    const { id, name, picture = "", state, stuck, right, asked, partners = [], guest } = pupil;
    const company = `${guest ? "Guest of" : "With"} ${partners.join(", ")}`;
    return h(
      "li",
      { key: id ?? name, "data-state": stuck ? "stuck" : state },
      h(
        id ? "button" : "div",
        id ? { onclick: () => choose(id) } : {},
        h("b", {}, h("bdi", {}, `${picture} ${name}`)),
        h("span", {}, doing(pupil)),
        Boolean(asked) && h("span", {}, `${right} of ${asked} right first time`),
        partners.length > 0 && h("span", {}, company),
      ),
    );
  }

  /** A code and a level show for one pupil at a time, and only when asked for. @param {Card} card */
  function privately({ id, alias, code, level, levels, worked }) {
    const own = (/** @type {HTMLDialogElement} */ box) => queueMicrotask(() => box.showModal());
    const close = () => app.root.querySelector("dialog")?.close();
    return h(
      "dialog.md-class-private",
      { key: id, "aria-label": alias, onclose: () => choose("") },
      h("span", { own: (/** @type {any} */ marker) => own(marker.parentElement) }),
      h(
        "div.md-stack",
        {},
        h("h2", {}, alias),
        h("details", {}, h("summary", {}, "Private code"), h("code", {}, code)),
        h(
          "details",
          {},
          h("summary", {}, "Level"),
          h(
            "div.md-row",
            {},
            levels.map(([number, label]) =>
              h("button.md-button", {
                "aria-pressed": number === level,
                onclick: () => app.send("level", { pupil: id, level: number }),
              }, label)
            ),
          ),
          h("p.md-soft", {}, "The pupil is not told."),
        ),
        h(
          "div.md-row",
          {},
          h("button.md-button", { onclick: close }, "Close"),
          !worked && h("button.md-button", {
            onclick: () => app.once("withdraw", { pupil: id }),
          }, "Remove from the class"),
        ),
      ),
    );
  }

  return () => {
    const { pupils, card, hide } = app.view;
    if (!pupils.length) return h("p.md-nothing-yet", {}, "Nobody has joined yet.");
    const sought = hide ? "" : search.trim().toLowerCase();
    const oninput = (/** @type {any} */ event) => {
      search = event.target.value;
      app.redraw();
    };
    return [
      h("ul.md-class-stuck", { "aria-label": "Stuck" }, pupils.map(stuckNote)),
      h(
        "ul.md-class-tiles",
        { "aria-label": "Pupils" },
        pupils.filter(({ name }) => name.toLowerCase().includes(sought)).map(tile),
      ),
      !hide && h(
        "label.md-row.md-soft",
        {},
        "Choose a pupil to look up their code or set their level. Find",
        h("input.md-field", { type: "search", value: search, oninput }),
      ),
      card && privately(card),
    ];
  };
}

// Draws what cells.py says a cell shows.
import { h } from "../../widgets/kit/dom.js";

/**
 * @typedef {object} Part
 * @property {"prose" | "widget" | "row" | "column" | "elsewhere" | "fault"} kind
 * @property {string} html
 * @property {string} id
 * @property {string} script
 * @property {Part[]} parts
 * @property {Record<string, string>} [style]
 * @property {string[]} [classes]
 */

const FAULT = "Sorry, this part of the lesson did not work. It is not your fault. " +
  "Tell your teacher, and carry on with the rest.";

/** @param {Part[]} parts @returns {string[]} */
export function scriptsOf(parts) {
  return parts.flatMap((part) => part.script ? [part.script] : scriptsOf(part.parts ?? []));
}

/**
 * @param {Part} part
 * @param {(part: Part, el: HTMLElement) => void} mount
 * @param {string} jupyterlab The lesson's address there, or "" if there is none.
 * @returns {import("../../widgets/kit/dom.js").Shape}
 */
export function drawPart(part, mount, jupyterlab) {
  const look = {
    class: part.classes?.join(" "),
    style: Object.entries(part.style ?? {}).map((pair) => pair.join(":")).join(";") || undefined,
  };
  switch (part.kind) {
    case "prose":
      // The notebook's author wrote this. Nothing that a pupil types or a link carries gets here.
      return h("div.page-prose", { own: (/** @type {Element} */ el) => el.innerHTML = part.html });
    case "widget":
      return h("div.page-widget", {
        ...look,
        own: (/** @type {HTMLElement} */ el) => mount(part, el),
      });
    case "elsewhere":
      return h(
        "p.page-aside",
        {},
        "This part only works in JupyterLab. ",
        jupyterlab ? h("a", { href: jupyterlab }, "Open the lesson there") : "Ask your teacher.",
      );
    case "fault":
      return h("p.page-notice", {}, FAULT);
    default:
      return h(
        `div.page-${part.kind}`,
        look,
        part.parts.map((each) => drawPart(each, mount, jupyterlab)),
      );
  }
}

// One step at a time. The address names the step, so a reload and the Back button both work.
import { h, patch } from "../../widgets/kit/dom.js";

/** @param {string} id */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Shows the step that the address names, or all of them for #all. Returns its heading. */
export function showStep() {
  const sections = /** @type {HTMLElement[]} */ ([...document.querySelectorAll(".page-step")]);
  const titles = sections.map((section) => section.getAttribute("aria-label") ?? "");
  const all = location.hash === "#all" || sections.length < 2;
  const asked = Number(/^#step-(\d+)$/.exec(location.hash)?.[1] ?? 1);
  const now = Math.max(1, Math.min(asked, sections.length));
  sections.forEach((section, place) => section.hidden = !all && place + 1 !== now);

  /** @param {string} title @param {number} place */
  const stop = (title, place) =>
    h(
      "li",
      {},
      h("a", {
        href: `#step-${place + 1}`,
        title,
        class: place + 1 < now && "page-passed",
        "aria-label": `Step ${place + 1}: ${title}`,
        "aria-current": place + 1 === now && "step",
      }, place + 1),
    );
  patch(
    element("progress"),
    !all && [h("p", {}, `Step ${now} of ${titles.length}`), h("ol", {}, titles.map(stop))],
  );
  patch(
    element("onward"),
    !all && [
      now > 1 && h("a.page-back", { href: `#step-${now - 1}` }, "Back"),
      now < titles.length && h("a.page-next", { href: `#step-${now + 1}` }, `Next: ${titles[now]}`),
    ],
  );
  return sections[now - 1]?.querySelector("h2");
}

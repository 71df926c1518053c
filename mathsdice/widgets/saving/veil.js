// Hides a lesson's other widgets while the work in them may be someone else's.
import { h, patch } from "../kit/dom.js";
import { keepInput } from "../kit/jupyter.js";

/** @typedef {"" | "opening" | "asking"} Veil */
/** @typedef {{lesson: string, over?: Element, veil: Veil}} Wish */

/** Each saver's wish, oldest first. Every script has its own copy of this module.
 * @type {Set<Wish>} */
const wishes = /** @type {any} */ (globalThis).mathsdiceVeils ??= new Set();

/** @param {string} lesson */
export function veilFor(lesson) {
  /** @type {Wish} */
  const wish = { lesson, veil: "" };
  wishes.add(wish);
  return {
    /** @param {Element} over @param {Veil} veil */
    set(over, veil) {
      const before = wish.over;
      Object.assign(wish, { over, veil });
      if (before && before !== over) draw(before);
      draw(over);
    },
    close() {
      wishes.delete(wish);
      if (wish.over) draw(wish.over);
    },
  };
}

/**
 * While the veil waits for an answer and the welcome is out of sight, as it is on a later step, the
 * welcome is drawn over the lesson. The function that this returns gives what is left in its place.
 * @param {import("./browser_saver.js").App} app @param {import("./browser_saver.js").BrowserSaver} saver
 */
export function overVeil(app, saver) {
  const box = document.createElement("div");
  box.className = "md md-welcome md-over-veil";
  Object.assign(box, { role: "dialog", ariaLabel: "Who are you?", tabIndex: -1 });
  keepInput(box);
  let inSight = true;
  const watcher = new IntersectionObserver((sightings) => {
    inSight = sightings[sightings.length - 1].isIntersecting;
    if (saver.veiled) app.redraw();
  }, { rootMargin: "-20% 0px" });
  watcher.observe(app.root);
  app.onClose(() => {
    watcher.disconnect();
    box.remove();
  });

  function close() {
    const hadFocus = box.contains(document.activeElement);
    box.remove();
    const widgets = hadFocus ? saver.home?.querySelectorAll(".md") ?? [] : [];
    const first = [...widgets].find((each) => each.getBoundingClientRect().bottom > 0);
    /** @type {HTMLElement | undefined} */ (first)?.focus({ preventScroll: true });
  }

  return (/** @type {import("../kit/dom.js").Shape} */ welcome) => {
    if (inSight || saver.veiled !== "asking" || !saver.home) {
      close();
      return welcome;
    }
    patch(box, welcome);
    if (!box.isConnected) saver.home.appendChild(box).focus({ preventScroll: true });
    return h("p.md-soft", {}, "First, say who you are.");
  };
}

/** A lesson's newest saver decides: an older one may be waiting on a kernel that has gone.
 * @param {Element} over */
function draw(over) {
  const here = [...wishes].filter((wish) => wish.over === over);
  const veil = [...new Map(here.map((wish) => [wish.lesson, wish.veil])).values()].find(Boolean);
  if (veil) over.setAttribute("data-md-veil", veil);
  else over.removeAttribute("data-md-veil");
}

// Hides a lesson's other widgets while the work in them may be someone else's.

/** @typedef {"" | "opening" | "asking"} Veil */
/** @typedef {{lesson: string, over?: Element, veil: Veil}} Wish */

/** Each keeper's wish, oldest first. Every script has its own copy of this module.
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

/** A lesson's newest keeper decides: an older one may be waiting on a kernel that has gone.
 * @param {Element} over */
function draw(over) {
  const here = [...wishes].filter((wish) => wish.over === over);
  const veil = [...new Map(here.map((wish) => [wish.lesson, wish.veil])).values()].find(Boolean);
  if (veil) over.setAttribute("data-md-veil", veil);
  else over.removeAttribute("data-md-veil");
}

// A redraw can remove, move or disable the control that has the focus.

/** Boxes that were given the focus for want of a control. @type {WeakSet<Element>} */
const standIns = new WeakSet();

/** The focused element and each box round it, inside out. @param {HTMLElement} root */
export function focusTrail(root) {
  const trail = [];
  let each = /** @type {HTMLElement | null} */ (document.activeElement);
  for (; each && root.contains(each); each = each.parentElement) trail.push(each);
  return trail;
}

/**
 * Puts a lost focus on what the pupil is most likely to want next, or else on the nearest box, so
 * that Tab carries on from where they were. The box hands it on when there is something to do.
 * @param {HTMLElement} root @param {HTMLElement[]} trail From before the redraw.
 */
export function keepFocus(root, [was, ...boxes]) {
  const now = document.activeElement;
  const isHeld = now && root.contains(now) && !now.matches(":disabled");
  if (isHeld && !standIns.has(now)) return;
  /** @type {HTMLElement | null} */
  const next = root.querySelector("[data-next]:not(:disabled)");
  for (const each of isHeld ? [next] : [was, next, ...boxes]) {
    if (!each?.isConnected || each.matches(":disabled")) continue;
    if (each.tabIndex < 0 && !each.hasAttribute("tabindex")) {
      each.tabIndex = -1;
      standIns.add(each);
    }
    each.focus({ preventScroll: true });
    if (document.activeElement === each) return;
  }
}

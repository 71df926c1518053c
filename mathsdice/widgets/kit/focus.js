// A redraw can remove, move or disable the control that has the focus.

/** The focused element and each box round it, inside out. @param {HTMLElement} root */
export function focusTrail(root) {
  const trail = [];
  let each = /** @type {HTMLElement | null} */ (document.activeElement);
  for (; each && root.contains(each); each = each.parentElement) trail.push(each);
  return trail;
}

/**
 * Puts a lost focus on what the pupil is most likely to want next, or else on the nearest box, so
 * that Tab carries on from where they were.
 * @param {HTMLElement} root @param {HTMLElement[]} trail From before the redraw.
 */
export function keepFocus(root, [was, ...boxes]) {
  const now = document.activeElement;
  if (root.contains(now) && !now?.matches(":disabled")) return;
  /** @type {HTMLElement | null} */
  const next = root.querySelector("[data-next]:not(:disabled)");
  for (const each of [was, next, ...boxes]) {
    if (!each?.isConnected || each.matches(":disabled")) continue;
    if (each.tabIndex < 0) each.tabIndex = -1;
    each.focus({ preventScroll: true });
    if (document.activeElement === each) return;
  }
}

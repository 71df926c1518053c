// A fast server redraws between the two halves of a double tap, so the second half can land on a
// control that the pupil has not seen: a digit of the number pad, or "Yes, leave".

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;

/** @param {Element} button */
const nameOf = (button) => button.getAttribute("aria-label") ?? button.textContent;

/** Tapping twice on a button that was there already still counts twice.
 * @param {HTMLElement} root */
export function ignoreStrayTaps(root) {
  /** @type {{tap: MouseEvent, names: Map<Element, string | null>} | undefined} */
  let last;
  root.addEventListener("click", (tap) => {
    const button = /** @type {Element} */ (tap.target).closest("button");
    const byKeyboard = tap.detail === 0;
    if (!button || byKeyboard) return;
    if (last && isDouble(last.tap, tap) && last.names.get(button) !== nameOf(button)) {
      tap.preventDefault();
      tap.stopPropagation();
      return;
    }
    const buttons = [...root.querySelectorAll("button")];
    last = { tap, names: new Map(buttons.map((each) => [each, nameOf(each)])) };
  }, { capture: true });
}

/** @param {MouseEvent} first @param {MouseEvent} second */
function isDouble(first, second) {
  const apart = Math.hypot(second.clientX - first.clientX, second.clientY - first.clientY);
  return second.timeStamp - first.timeStamp < DOUBLE_TAP_MS && apart < FINGER_PX;
}

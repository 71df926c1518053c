// Makes a double tap act once. Every widget has one of these guards.

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 24;

/** @typedef {ReturnType<typeof guardTaps>} TapGuard */

/** @param {HTMLElement} root @param {() => boolean} isLost Whether an action may never end. */
export function guardTaps(root, isLost) {
  let actedAt = -Infinity;
  let acting = false;
  ignoreStrayTaps(root);
  return {
    /** Does this, unless another action is under way or has only just begun.
     * @param {() => Promise<unknown>} action */
    once(action) {
      if ((acting && !isLost()) || performance.now() - actedAt < DOUBLE_TAP_MS) return;
      [acting, actedAt] = [true, performance.now()];
      action().then(() => acting = false);
    },
    /** Has `once` ignore taps for a moment, as a new button appears. */
    settle: () => void (actedAt = performance.now()),
    /** What follows fresh typing is no double tap. */
    typed: () => void (actedAt = -Infinity),
  };
}

/** @param {Element} button */
const nameOf = (button) => button.getAttribute("aria-label") ?? button.textContent;

/**
 * A fast server redraws between the two halves of a double tap, so the second half can land on a
 * button that the pupil has not seen: a digit of the number pad, or "Yes, leave". Tapping twice on
 * a button that was there already still counts twice.
 * @param {HTMLElement} root
 */
function ignoreStrayTaps(root) {
  /** @type {{tap: MouseEvent, names: Map<Element, string | null>} | undefined} */
  let last;
  let byMouse = false;
  root.addEventListener("pointerdown", ({ pointerType }) => byMouse = pointerType === "mouse");
  root.addEventListener("click", (tap) => {
    const button = /** @type {Element} */ (tap.target).closest("button");
    const byKeyboard = tap.detail === 0;
    if (!button || byKeyboard) return;
    // The system counts a mouse's double clicks, but not always a finger's.
    const single = byMouse && tap.detail === 1;
    if (!single && last && isDouble(last.tap, tap) && last.names.get(button) !== nameOf(button)) {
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

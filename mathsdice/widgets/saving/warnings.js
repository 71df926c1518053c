// What a pupil is told when their work is not being saved as it should be.
import { h, patch } from "../kit/dom.js";

/** @param {import("./browser_saver.js").View} view @param {boolean} blocked */
function savingTrouble({ disk_trouble: disk }, blocked) {
  const advice = "You can keep playing. Press “Hand in” before you leave, to keep your work.";
  if (disk && blocked) {
    return `Your work is not being saved, in this browser or on disk (${disk}). ${advice}`;
  }
  if (disk) return `Your work can't be saved on disk (${disk}), only in this browser. ${advice}`;
  return blocked
    ? `This browser can't save your work. Its storage is blocked or full. ${advice}`
    : "";
}

/** @param {import("./browser_saver.js").App} app @param {import("./browser_saver.js").BrowserSaver} saver */
export function warnings({ view }, saver) {
  const fault = view.fault &&
    `Some saved work could not be opened. The rest is here. ${view.fault}`;
  return [savingTrouble(view, saver.blocked), fault].map((text) =>
    text && h("p.md-warning", { role: "alert" }, text)
  );
}

/**
 * A pupil at the table can't see the top of the lesson, so new trouble is also shown over the page.
 * @param {import("./browser_saver.js").App} app @param {import("./browser_saver.js").BrowserSaver} saver
 */
export function alertToTrouble(app, saver) {
  const box = document.createElement("div");
  box.className = "md md-saving-alert";
  const told = new Set([""]);
  /** @type {HTMLElement | null} */
  let cameFrom = null;
  box.addEventListener("focusin", ({ relatedTarget }) => {
    cameFrom = /** @type {HTMLElement | null} */ (relatedTarget);
  });
  function dismiss() {
    if (box.contains(document.activeElement)) cameFrom?.focus({ preventScroll: true });
    box.remove();
  }
  // It can cover a control, and its button is a long way off by Tab.
  const onKey = (/** @type {KeyboardEvent} */ { key }) => key === "Escape" && dismiss();
  addEventListener("keydown", onKey, true);
  app.onClose(() => {
    removeEventListener("keydown", onKey, true);
    box.remove();
  });
  app.afterDraw(() => {
    const text = app.view.pupils.length ? savingTrouble(app.view, saver.blocked) : "";
    if (!text) box.remove();
    if (told.has(text)) return;
    told.add(text);
    patch(box, [
      h("p", { role: "alert" }, text),
      h("button.md-button", { onclick: dismiss }, "OK"),
    ]);
    document.body.append(box);
  });
}

// Counts down between views. Python has the real clock, and is asked when this one runs out.
import { h } from "../kit/dom.js";

/** @param {import("./types.js").App} app */
export function gameClock(app) {
  /** @type {import("./types.js").Play | undefined} */
  let seen;
  let deadline = 0;
  const secondsLeft = () => Math.max(0, Math.ceil((deadline - Date.now()) / 1000));

  const ticking = setInterval(() => {
    if (!app.view.play?.seconds_left) return;
    if (secondsLeft() === 0 && !app.waiting) app.ask("clock");
    app.redraw();
  }, 500);
  app.onClose(() => clearInterval(ticking));
  // A reloaded page starts from the last view that was sent, whose clock is behind.
  if (app.view.play?.seconds_left) app.ask("clock");

  return () => {
    const { play } = app.view;
    if (!play || play.seconds_left === null) return null;
    if (play !== seen) [seen, deadline] = [play, Date.now() + play.seconds_left * 1000];
    const left = secondsLeft();
    const time = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    return h("span.md-chip", { key: "clock", role: "timer" }, `${time} left`);
  };
}

// A refusal is about how things stood, so it goes as soon as the pupil changes something.

/** @param {import("./widget.js").App<any>} app */
export function dropRefusal(app) {
  if (app.refusal) app.redraw();
  app.refusal = "";
}

/** The button that was refused may be tapped twice, and that changes nothing.
 * @param {import("./widget.js").App<any>} app */
export function dropRefusalsOnChange(app) {
  /** @type {Element | null} */
  let last = null;
  app.root.addEventListener("input", () => dropRefusal(app));
  app.root.addEventListener("click", ({ target }) => {
    const button = /** @type {Element} */ (target).closest("button");
    if (!button || button === last) return;
    last = button;
    dropRefusal(app);
  }, { capture: true });
}

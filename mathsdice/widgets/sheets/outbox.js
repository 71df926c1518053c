// Holds what was typed until Python has it, so that a slow answer never overwrites newer letters.

const GATHER_MS = 300;

/**
 * @template Value
 * @param {import("../kit/widget.js").App<any>} app
 * @param {string} action
 * @param {(message: Value) => boolean} missing Whether the view shows that it never arrived.
 */
export function outbox(app, action, missing = () => false) {
  /** @type {Map<string, {message: Value, state: "new" | "sent" | "refused", again?: boolean}>} */
  const held = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  let wasLost = false;

  function flush() {
    clearTimeout(timer);
    timer = undefined;
    for (const [key, entry] of held) {
      if (entry.state !== "new") continue;
      entry.state = "sent";
      app.send(action, /** @type {object} */ (entry.message)).then((accepted) => {
        if (held.get(key) !== entry) return;
        if (!accepted) entry.state = "refused";
        else if (!entry.again && missing(entry.message)) {
          held.set(key, { message: entry.message, state: "new", again: true });
          flush();
        } else held.delete(key);
        app.redraw();
      });
    }
  }

  app.afterDraw(() => {
    if (wasLost && !app.lost) flush();
    wasLost = app.lost;
    // What went into a dead connection must go again.
    for (const [key, { message, state }] of app.lost ? held : []) {
      if (state === "sent") held.set(key, { message, state: "new" });
    }
  });
  app.onClose(flush);

  return {
    flush,
    /** @param {string} key */
    get: (key) => held.get(key)?.message,
    /** @param {string} key @param {Value} message */
    put(key, message) {
      held.set(key, { message, state: "new" });
      timer ??= setTimeout(flush, GATHER_MS);
      app.redraw();
    },
  };
}

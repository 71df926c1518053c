// Ways of asking Python for something.

/** @typedef {import("../kit/widget.js").App<any>} App */

const PIECE = 500_000;

/**
 * What `promise` gives, or undefined if that takes too long.
 * @template T @param {number} ms @param {Promise<T>} promise @returns {Promise<T | undefined>}
 */
export function within(ms, promise) {
  return Promise.race([promise, new Promise((resolve) => setTimeout(resolve, ms))]);
}

/** An action with text of any length. @param {App} app @param {string} action @param {object} data @param {string} text */
export function askWithText(app, action, data, text) {
  for (let from = 0; from === 0 || from < text.length; from += PIECE) {
    app.ask("piece", { first: from === 0, text: text.slice(from, from + PIECE) });
  }
  return app.ask(action, data);
}

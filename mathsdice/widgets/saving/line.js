// Ways of asking Python for something.

/** @typedef {import("../kit/widget.js").App<any>} App */

const PIECE = 500_000;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 8000;

/**
 * What `promise` gives, or undefined if that takes too long.
 * @template T @param {number} ms @param {Promise<T>} promise @returns {Promise<T | undefined>}
 */
export function within(ms, promise) {
  return Promise.race([promise, new Promise((resolve) => setTimeout(resolve, ms))]);
}

/**
 * Asks until Python has answered, through whichever widget is the carrier by then. The action must
 * be safe to do twice. False if it is refused, or if there is no carrier left.
 * @param {() => App | undefined} carrier @param {string} action @param {object} data
 * @param {string} [text] Of any length.
 */
export async function insist(carrier, action, data, text) {
  for (let app, again = false; (app = carrier()); again = true) {
    // It may be the answer that was lost, and Python does not send the same view twice unasked.
    if (again) app.request("resend");
    const answer = requestWithText(app, action, data, text);
    let refusal = await within(FIRST_WAIT_MS, answer);
    for (let wait = FIRST_WAIT_MS; refusal === undefined && app === carrier();) {
      // The answer to this tells a lost message from a slow one, without sending it all again.
      app.request("look");
      wait = Math.min(2 * wait, LONGEST_WAIT_MS);
      refusal = await within(wait, answer);
    }
    if (typeof refusal !== "string") continue;
    app.refusal = refusal || app.refusal;
    app.redraw();
    return !refusal;
  }
  return false;
}

/** Null if any part was lost.
 * @param {App} app @param {string} action @param {object} data @param {string} [text] */
async function requestWithText(app, action, data, text) {
  const pieces = text === undefined ? 0 : Math.max(Math.ceil(text.length / PIECE), 1);
  const refusals = await Promise.all([
    ...Array.from(
      { length: pieces },
      (_, at) =>
        app.request("piece", { first: at === 0, text: text?.slice(at * PIECE, (at + 1) * PIECE) }),
    ),
    app.request(action, { ...data, pieces }),
  ]);
  return refusals.includes(null) ? null : refusals.find(Boolean) ?? "";
}

// Reading aloud. Only voices on the device are used, because the others send the text away.
import { h } from "../kit/dom.js";

const SIGNS = { "+": "plus", "−": "take away", "×": "times", "÷": "divided by", "=": "equals" };

function localVoice() {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService && voice.lang.startsWith("en"));
  return voices.find((voice) => voice.lang.endsWith("GB")) ?? voices[0];
}

/** @param {string} text */
function speak(text) {
  const voice = localVoice();
  if (!voice) return;
  let words = text.replaceAll(" ?", " what?");
  for (const [sign, word] of Object.entries(SIGNS)) words = words.replaceAll(sign, word);
  const utterance = new SpeechSynthesisUtterance(words);
  Object.assign(utterance, { voice, lang: voice.lang, rate: 0.9 });
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/**
 * Call once for a view. The function that it returns draws a button that reads some text, or
 * nothing on a device with no voice of its own.
 * @param {import("../kit/widget.js").App<any>} app
 */
export function readAloud(app) {
  // Browsers find their voices some time after the page has loaded.
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", app.redraw);
  app.onClose(() => globalThis.speechSynthesis?.removeEventListener?.("voiceschanged", app.redraw));
  return (/** @type {string} */ text) =>
    localVoice() && h(
      "button.md-button.md-speak",
      { "aria-label": "Read aloud", title: "Read aloud", onclick: () => speak(text) },
      h(
        "svg",
        { viewBox: "0 0 24 24", "aria-hidden": true },
        h("path", { d: "M3 9h4l5-4v14l-5-4H3zM15.5 9q2 3 0 6M18.5 6q4.5 6 0 12" }),
      ),
    );
}

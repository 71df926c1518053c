// A number pad. It sits in the page, so it covers nothing.
import { h } from "../kit/dom.js";

const DIGITS = [..."1234567890"];
/** @type {Record<string, string[]>} */
const KEYS = {
  whole: DIGITS,
  amount: [...DIGITS, "."],
  chance: [...DIGITS, "/", ".", "%"],
  faces: DIGITS.slice(0, 6),
};
/** @type {Record<string, string>} */
const NAMES = { "/": "Fraction line", ".": "Decimal point", "%": "Per cent" };

export function hasTouchScreen() {
  return matchMedia("(any-pointer: coarse)").matches;
}

/** @param {string} kind @param {(change: (text: string) => string) => void} edit */
export function numberPad(kind, edit) {
  const gap = kind === "faces" ? " " : "";
  /** @param {string} label @param {string | undefined} name @param {Parameters<edit>[0]} change */
  const key = (label, name, change) =>
    h("button.md-button", {
      key: label,
      "aria-label": name,
      tabindex: -1, // a keyboard has these keys already
      onclick: () => edit(change),
    }, label);
  return h(
    "div.md-pad",
    {
      role: "group",
      "aria-label": "Number pad",
      class: kind === "faces" && "md-pad-faces",
      // The focus stays in the answer box, so Enter still checks the answer.
      onmousedown: (/** @type {Event} */ event) => event.preventDefault(),
    },
    KEYS[kind].map((label) => key(label, NAMES[label], (text) => text + label + gap)),
    key("←", "Delete", (text) => text.trimEnd().slice(0, -1)),
  );
}

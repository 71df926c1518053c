// Fields for a game's settings, as engine/options.py describes them.
import { h } from "../kit/dom.js";
import { dropDown } from "./drop_down.js";

/** @typedef {Record<string, string | number | boolean | null>} Settings */
/**
 * @typedef {object} Option
 * @property {string} key
 * @property {string} label
 * @property {"switch" | "number" | "choice"} kind
 * @property {[number | null, string][]} choices
 * @property {string} blank_means
 */

/**
 * Changes go into `edits` just as they are typed, and `changed` is called as each is finished.
 * @param {Option[]} options @param {Settings} usual @param {Settings} edits
 * @param {() => void} changed
 */
export function settingFields(options, usual, edits, changed) {
  /** @param {Option} option */
  function field({ key, label, kind, choices, blank_means }) {
    const value = key in edits ? edits[key] : usual[key];
    const set = (/** @type {Settings[string]} */ next) => {
      edits[key] = next;
      changed();
    };
    if (kind === "switch") {
      const props = { key, "aria-pressed": !!value, onclick: () => set(!value) };
      return h("button.md-button.md-switch", props, label);
    }
    const input = kind === "choice" ? dropDown(label, choices, value, set) : h("input.md-field", {
      value: value ?? "",
      placeholder: blank_means,
      inputmode: "numeric",
      maxlength: 14,
      oninput: (/** @type {any} */ event) => edits[key] = event.target.value,
      onchange: changed,
    });
    return h("label", { key }, label, input);
  }
  return h("div.md-settings", {}, options.map(field));
}

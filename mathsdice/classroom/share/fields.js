// Fields that the teacher's forms have in common.
import { h } from "../../widgets/kit/dom.js";
import { settingFields } from "../../widgets/parts/settings.js";
import { TYPING_MS } from "./edits.js";

/** @typedef {import("../../widgets/parts/settings.js").Settings} Settings */

/**
 * Settings that are passed on as they are typed, and not only when their field is left.
 * @param {import("../../widgets/parts/settings.js").Option[]} options
 * @param {Settings} usual @param {Settings} before What has been typed so far.
 * @param {(typed: Settings, wait: number) => void} change
 */
export function typedSettings(options, usual, before, change) {
  const typed = { ...before };
  // Leaving a field is no change.
  const changed = (wait = 0) => {
    if (JSON.stringify(typed) !== JSON.stringify(before)) change({ ...typed }, wait);
  };
  return h(
    "div",
    { oninput: () => changed(TYPING_MS) },
    settingFields(options, usual, typed, () => changed()),
  );
}

/** `list` without `item` if it had it, or else with it. @param {string[]} list @param {string} item */
export function toggled(list, item) {
  return list.includes(item) ? list.filter((each) => each !== item) : [...list, item];
}

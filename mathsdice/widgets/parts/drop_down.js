// A menu whose choices need not be strings.
import { h } from "../kit/dom.js";

/**
 * @template Choice
 * @param {string} label @param {[Choice, string][]} menu Each choice, and the words for it.
 * @param {unknown} chosen @param {(choice: Choice) => void} choose
 */
export function dropDown(label, menu, chosen, choose) {
  const onchange = (/** @type {any} */ event) => choose(menu[event.target.selectedIndex][0]);
  return h(
    "select.md-field",
    { "aria-label": label, value: String(chosen), onchange },
    menu.map(([choice, words]) => h("option", { key: choice, value: String(choice) }, words)),
  );
}

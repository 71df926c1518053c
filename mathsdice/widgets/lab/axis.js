// The scale that goes under bars of chances.
import { h } from "../kit/dom.js";

/** Marked at 0%, half way and its end. @param {number} end A percentage. */
export function percentAxis(end) {
  const ticks = [0, end / 2, end].map((percent) => h("span", {}, h("span", {}, `${percent}%`)));
  return h("div.md-axis", { "aria-hidden": true }, ticks);
}

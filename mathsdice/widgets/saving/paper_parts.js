// What the parts of the hand-in share.
import { h } from "../kit/dom.js";

/** @template T @param {T[]} items @param {(item: T) => string} name */
export function grouped(items, name) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(name(item))) groups.set(name(item), []);
    groups.get(name(item))?.push(item);
  }
  return [...groups];
}

/** @param {string[]} heads @param {import("../kit/dom.js").Child[][]} rows @param {string} kind */
export function table(heads, rows, kind) {
  return h(
    `table.${kind}`,
    {},
    h("thead", {}, h("tr", {}, heads.map((head) => h("th", { scope: "col" }, head)))),
    h("tbody", {}, rows.map((cells) => h("tr", {}, cells.map((cell) => h("td", {}, cell))))),
  );
}

// Draws the pictures that learning/questions/pictures.py describes. A null is for the pupil to work out.
import { diceRow, diePicture } from "../kit/dice.js";
import { commas, h } from "../kit/dom.js";

/** @typedef {{kind: string, caption: string} & Record<string, any>} Picture */
/** @typedef {{by: number | null, to: number | null}} Jump */
/** @typedef {{has: (square: string) => boolean, toggle: (square: string) => void}} Ticks */

const FACES = [1, 2, 3, 4, 5, 6];

/** @param {Picture} picture @param {Ticks} ticks The squares that the pupil has ticked. */
export function drawPicture(picture, ticks) {
  /** @type {Record<string, (picture: Picture, ticks: Ticks) => import("../kit/dom.js").Child>} */
  const drawers = { dice, line, columns, grid, bars, steps, table };
  return h(
    "figure.md-picture",
    { key: picture.kind },
    picture.caption && h("figcaption", {}, picture.caption),
    drawers[picture.kind](picture, ticks),
  );
}

/** @param {string} label @param {number} x @param {number} y @param {string} [look] */
function text(label, x, y, look) {
  return h("text", { x, y, class: label === "?" ? "md-unknown" : look }, label);
}

/** @param {number | null} number */
function orUnknown(number) {
  return number === null ? "?" : commas(number);
}

/** @param {Picture} picture */
function dice({ groups }) {
  return h(
    "div.md-dice-groups",
    {},
    groups.map((/** @type {{faces: number[], label: string}} */ { faces, label }) =>
      h(
        "div",
        {},
        faces.some(Boolean) && diceRow(faces.filter(Boolean)),
        faces.includes(0) &&
          h("span.md-dice-row", {}, faces.filter((face) => !face).map(diePicture)),
        label && h("div", {}, label),
      )
    ),
  );
}

/** An empty number line, as drawn in class: bigger jumps are longer, but not to scale.
 * @param {Picture} picture */
function line({ start, jumps }) {
  const [edge, base] = [36, 72];
  const shortest = 16 + 9 * commas(start).length; // room for the number under each end
  /** @type {number[]} */
  const lengths = jumps.map((/** @type {Jump} */ { by }) => shortest + 4 * Math.log10(by ?? 1));
  const needed = lengths.reduce((sum, length) => sum + length);
  const width = Math.max(340, 2 * edge + needed);
  const scale = (width - 2 * edge) / needed;
  const stop = (/** @type {number} */ x) => h("circle", { cx: x, cy: base, r: 4 });
  let x = edge;
  const arcs = jumps.map((/** @type {Jump} */ { by, to }, /** @type {number} */ place) => {
    const from = x;
    x += lengths[place] * scale;
    const labelled = to !== null || place === jumps.length - 1;
    return [
      h("path.md-jump", { d: `M${from} ${base}C${from} 22 ${x} 22 ${x} ${base - 5}` }),
      h("path.md-jump", { d: `M${x - 8} ${base - 13}l8 9l4 -11` }),
      text(by === null ? "?" : `+${commas(by)}`, (from + x) / 2, 25, "md-jump-size"),
      stop(x),
      labelled && text(orUnknown(to), x, base + 26),
    ];
  });
  const told = jumps.map((/** @type {Jump} */ { by, to }) =>
    `Jump ${by === null ? "how far" : commas(by)}${to === null ? "" : ` to ${commas(to)}`}.`
  );
  const name = `A number line. Start at ${commas(start)}. ${told.join(" ")}`;
  return h(
    "svg.md-number-line",
    { viewBox: `0 0 ${width} 106`, role: "img", "aria-label": name },
    h("path.md-rule", { d: `M8 ${base}H${width - 8}` }),
    stop(edge),
    text(commas(start), edge, base + 26),
    arcs,
  );
}

/** @param {Picture} picture */
function columns({ rows, carries, digits }) {
  const cell = 30;
  const [width, rule] = [(digits.length + 1) * cell + 8, (rows.length + 1) * cell - 4];
  const across = (/** @type {number} */ place) => width - (place + 0.6) * cell;
  /** @param {string[]} marks From the ones up. @param {number} y @param {string} [look] */
  const row = (marks, y, look) => marks.map((mark, place) => text(mark, across(place), y, look));
  const worked = digits.slice(0, -1).map((/** @type {number} */ digit, /** @type {number} */ at) =>
    `Write ${digit}${carries[at + 1] ? ` and carry ${carries[at + 1]}` : ""}.`
  );
  const name = `${rows.map(commas).join(" plus ")} in columns, from the right. ${worked.join(" ")}`;
  return h(
    "svg.md-columns",
    { viewBox: `0 0 ${width} ${rule + 36}`, width, role: "img", "aria-label": name },
    row(carries.map((/** @type {number} */ carry) => carry ? String(carry) : ""), 16, "md-carry"),
    rows.map((/** @type {number} */ number, /** @type {number} */ down) =>
      row([...String(number)].reverse(), (down + 1.5) * cell)
    ),
    text("+", across(digits.length), (rows.length + 0.5) * cell),
    h("path.md-rule", { d: `M4 ${rule}H${width}` }),
    row(digits.map(orUnknown), rule + 28),
  );
}

/** @param {Picture} picture @param {Ticks} ticks */
function grid({ totals, marked }, ticks) {
  const given = new Set(marked.map(String));
  /** @param {number} first @param {number} second */
  const square = (first, second) => {
    const name = `${first},${second}`;
    return h("button", {
      "aria-label": `${first} then ${second}${totals ? `, total ${first + second}` : ""}`,
      "aria-pressed": given.has(name) || ticks.has(name),
      onclick: () => ticks.toggle(name),
    }, totals && first + second);
  };
  return h(
    "div.md-outcomes",
    { role: "group", "aria-label": "The ways that two dice can land. Tick squares to count them." },
    h("span"),
    FACES.map(diePicture),
    FACES.map((first) => [diePicture(first), FACES.map((second) => square(first, second))]),
  );
}

/** @param {Picture} picture */
function bars({ counts, marked }) {
  const [left, base, step] = [34, 200, 50];
  const top = Math.max(...counts, 4) + 1;
  const up = (/** @type {number} */ count) => base - count * (base - 12) / top;
  const marks = Array.from({ length: top + 1 }, (_, count) => count);
  const told = FACES.map((face) => `Face ${face} reaches ${counts[face - 1]}.`);
  return h(
    "svg.md-bars",
    { viewBox: "0 0 340 240", role: "img", "aria-label": `A bar chart. ${told.join(" ")}` },
    marks.map((count) => [
      h("path.md-guide", { d: `M${left} ${up(count)}H340` }),
      (top <= 10 || count % 2 === 0) && text(String(count), 16, up(count) + 5),
    ]),
    FACES.map((face) => {
      const [x, y] = [left + (face - 1) * step + 10, up(counts[face - 1])];
      const die = diePicture(face);
      return [
        h("rect.md-bar", { x, y, width: 32, height: base - y }),
        h("g.md-pips", { transform: `translate(${x} ${base + 6}) scale(0.32)` }, die.children),
        marked.includes(face) && h("path.md-pointer", { d: `M${left - 6} ${y}H${x + 32}` }),
      ];
    }),
  );
}

/** @param {Picture} picture */
function steps({ lines }) {
  return lines.map((/** @type {string} */ words) => h("p", {}, words));
}

/** @param {Picture} picture */
function table({ heads, rows }) {
  return h(
    "table.md-results",
    {},
    heads.map((/** @type {string} */ head, /** @type {number} */ at) =>
      h(
        "tr",
        {},
        h("th", { scope: "row" }, head),
        rows.map((/** @type {string[]} */ row) => h("td", {}, row[at])),
      )
    ),
  );
}

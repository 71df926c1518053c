// Game names for pupils who can't type, each with its picture.
import { h } from "./dom.js";

const [RED, ORANGE, YELLOW, GREEN] = ["#e5413a", "#f58a2e", "#ffd24a", "#3fa64f"];
const [BLUE, PURPLE, PINK, BROWN, WHITE] = ["#3f97e8", "#a06be0", "#ff8fbf", "#96602f", "#fff"];

/** A circle, as a path. @param {number} x @param {number} y @param {number} r */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** None is an animal or a colour, so none can be taken for the alias on a printed card.
 * @type {Map<string, [fill: string, path: string][]>} */
const PICTURES = new Map([
  ["Sun", [
    [ORANGE, "M24 2l5 9 11-3-3 11 9 5-9 5 3 11-11-3-5 9-5-9-11 3 3-11-9-5 9-5-3-11 11 3z"],
    [YELLOW, disc(24, 24, 11)],
  ]],
  ["Moon", [["#cfd8ff", "M27 4a20 20 0 1 0 17 27A16 16 0 0 1 27 4z"]]],
  ["Star", [[YELLOW, "M24 3l6 15 16 1-12 10 4 16-14-9-14 9 4-16L2 19l16-1z"]]],
  ["Heart", [[PINK, "M24 43C-8 22 9-4 24 14 39-4 56 22 24 43z"]]],
  ["Tree", [[BROWN, "M20 36h8v10h-8z"], [GREEN, "M24 2l12 17h-6l12 18H6l12-18h-6z"]]],
  ["Flower", [
    [PURPLE, disc(24, 11, 8) + disc(37, 21, 8) + disc(32, 36, 8) + disc(16, 36, 8)],
    [PURPLE, disc(11, 21, 8)],
    [YELLOW, disc(24, 25, 8)],
  ]],
  ["Apple", [
    [RED, "M24 15C2 4 1 38 18 45l6-2 6 2C47 38 46 4 24 15z"],
    [GREEN, "M24 14q-1-12 12-11-1 9-12 11z"],
  ]],
  ["Boat", [[WHITE, "M26 3l16 26H26z"], [RED, "M22 10v19H9z"], [BLUE, "M3 33h42l-8 11H11z"]]],
  ["Rocket", [
    [ORANGE, "M19 35h10l-5 11z"],
    [RED, "M16 23l-8 16 10-4h12l10 4-8-16z"],
    [WHITE, "M24 2q14 13 7 33H17Q10 15 24 2z"],
    [BLUE, disc(24, 18, 4)],
  ]],
  ["House", [
    [YELLOW, "M9 23h30v21H9z"],
    [RED, "M24 4l21 19H3z"],
    [BLUE, "M19 30h10v14H19z"],
  ]],
  ["Car", [
    [GREEN, "M3 35V25l8-2 5-11h16l6 11 7 2v10z"],
    [WHITE, "M19 16h11l3 7H16z"],
    [BROWN, disc(13, 36, 5) + disc(35, 36, 5)],
  ]],
  ["Balloon", [
    ["none", "M24 36q-5 4 0 6t-2 5"],
    [BLUE, "M24 32C2 24 9 2 24 2s22 22 0 30l3 4h-6z"],
  ]],
]);

export const PICTURE_NAMES = [...PICTURES.keys()];

/** Nothing if the name has no picture. @param {string} name */
export function namePicture(name) {
  const shapes = PICTURES.get(name);
  return shapes && h(
    "svg.md-name-picture",
    { key: name, viewBox: "0 0 48 48", "aria-hidden": true },
    shapes.map(([fill, d]) => h("path", { fill, d })),
  );
}

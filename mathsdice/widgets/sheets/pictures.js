// The small drawings on a sheet.
import { h } from "../kit/dom.js";
import { diePicture } from "../kit/dice.js";

/** @type {Record<string, {fill: string, mouth: string}>} */
const FACES = {
  "face 1": { fill: "#cfe3f7", mouth: "M32 70q9-8 18 0t18 0" },
  "face 2": { fill: "#e6e0f5", mouth: "M35 67h30" },
  "face 3": { fill: "#ffe9a8", mouth: "M33 63q17 14 34 0" },
  "face 4": { fill: "#ffd24a", mouth: "M27 58h46q-4 23-23 23t-23-23z" },
};
const STAR = "M12 2l3 6.5 7 .9-5.2 4.8 1.4 7L12 17.7 5.8 21.2l1.4-7L2 9.4l7-.9z";

/** @param {import("./prompt.js").Choice} choice */
export function choicePicture({ picture, dice }) {
  const face = FACES[picture];
  const drawing = face
    ? h(
      "svg.md-sheet-face",
      { viewBox: "0 0 100 100" },
      h("circle", { cx: 50, cy: 50, r: 46, fill: face.fill }),
      [35, 65].map((cx) => h("circle", { cx, cy: 40, r: 3.5 })),
      h("path", { d: face.mouth, fill: face.mouth.endsWith("z") ? "#fff" : "none" }),
    )
    : (dice.length ? dice.map(diePicture) : picture);
  return picture && h("span.md-sheet-picture", { "aria-hidden": true }, drawing);
}

/** @param {boolean} earned */
export function star(earned) {
  return h(
    "svg.md-sheet-star",
    { viewBox: "0 0 24 24", "aria-hidden": true, "data-earned": earned },
    h("path", { d: STAR }),
  );
}

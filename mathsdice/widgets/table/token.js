import { h } from "../kit/dom.js";

// The colours and shapes that the charts give to each seat.
const COLOURS = "#D55E00 #0072B2 #009E73 #B8A800 #CC79A7 #E69F00 #56B4E9 #8A8A8A".split(" ");
const SHAPES = [..."●■◆▲✚✕★▼"];

/** @param {number} seat */
export function token(seat) {
  const props = { "aria-hidden": true, style: `--md-seat: ${COLOURS[seat]}` };
  return h("span.md-token", props, SHAPES[seat]);
}

import { h } from "./kit/dom.js";
import { defineWidget, refusalNote } from "./kit/widget.js";
import { followPlay } from "./kit/live.js";
import { plotBox } from "./kit/plot.js";

/** @typedef {{figure: import("./kit/plot.js").Figure, workbook: string}} View */

export default defineWidget(
  "md-chart",
  (/** @type {import("./kit/widget.js").App<View>} */ app) => {
    const latest = followPlay(app);
    return () => {
      const view = latest();
      const chart = view
        ? plotBox(app, view.figure)
        : h("p.md-nothing-yet", {}, "Drawing a chart…");
      return [chart, refusalNote(app)];
    };
  },
);

// A chart that other pupils' rolls change too, so the page has to keep asking.
import { h } from "../kit/dom.js";
import { followPlay } from "../kit/following.js";
import { plotBox } from "../kit/plot.js";
import { defineWidget, refusalNote } from "../kit/widget.js";

/** @typedef {{figure: import("../kit/plot.js").Figure, live: boolean}} View */

const LOOK_MS = 3000;

export default defineWidget(
  "md-class-pool",
  (/** @type {import("../kit/widget.js").App<View>} */ app) => {
    const latest = followPlay(app);
    const timer = setInterval(() => {
      if (app.view.live && app.root.offsetWidth && !app.waiting) app.ask("look");
    }, LOOK_MS);
    app.onClose(() => clearInterval(timer));
    return () => {
      const view = latest();
      return [
        view ? plotBox(app, view.figure) : h("p.md-nothing-yet", {}, "Drawing a chart…"),
        refusalNote(app),
      ];
    };
  },
);

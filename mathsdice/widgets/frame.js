import { commas, h } from "./kit/dom.js";
import { defineWidget, refusalNote } from "./kit/widget.js";
import { followPlay } from "./kit/following.js";

/**
 * @typedef {object} View
 * @property {string} title
 * @property {string} when_empty
 * @property {{heading: string, numbers: boolean}[]} columns
 * @property {string[][]} rows
 * @property {number} start
 * @property {number} length
 */

export default defineWidget(
  "md-frame",
  (/** @type {import("./kit/widget.js").App<View>} */ app) => {
    /** @type {number | null} The first row to show, or null to follow the newest. */
    let start = null;
    const latest = followPlay(app, () => ({ start }));

    /** @param {View} view @param {string} label @param {number} pages @param {boolean} possible */
    function pageButton(view, label, pages, possible) {
      const onclick = () => {
        if (!possible) return;
        const first = Math.max(0, view.start + pages * view.rows.length);
        start = first + view.rows.length >= view.length ? null : first;
        app.send("build", { start });
      };
      return h("button.md-button", { key: label, "aria-disabled": !possible, onclick }, label);
    }

    return () => {
      const view = latest();
      if (!view) return [h("p.md-nothing-yet", {}, "Fetching your data…"), refusalNote(app)];
      const end = view.start + view.rows.length;
      const look = view.columns.map(({ numbers }) => ({ class: numbers && "md-frame-number" }));
      const heads = view.columns.map(({ heading }, at) =>
        h("th", { scope: "col", ...look[at] }, heading)
      );
      return h(
        "div.md-stack",
        {},
        h(
          "div.md-row",
          {},
          h("h3", {}, view.title),
          view.length > 0 && h(
            "p.md-soft",
            {},
            `Rows ${commas(view.start + 1)} to ${commas(end)} of ${commas(view.length)}`,
          ),
          view.length > view.rows.length && [
            pageButton(view, "Earlier", -1, view.start > 0),
            pageButton(view, "Later", 1, end < view.length),
          ],
        ),
        h(
          "div.md-frame-scroll",
          { tabindex: 0, role: "group", "aria-label": view.title },
          h(
            "table",
            {},
            h("thead", {}, h("tr", {}, heads)),
            h(
              "tbody",
              {},
              view.rows.map((row) => h("tr", {}, row.map((cell, at) => h("td", look[at], cell)))),
            ),
          ),
        ),
        view.length === 0 && h("p.md-nothing-yet", {}, view.when_empty),
        refusalNote(app),
      );
    };
  },
);

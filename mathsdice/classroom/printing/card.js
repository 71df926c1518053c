import { h } from "../../widgets/kit/dom.js";
import { defineWidget } from "../../widgets/kit/widget.js";
import { printLatestButtons } from "./printing.js";

/** @typedef {import("../../widgets/kit/widget.js").App<{title: string, how: string[], html: string}>} App */

export default defineWidget("md-rules-card", (/** @type {App} */ app) => () =>
  h(
    "div.md-stack",
    {},
    h("h3", {}, `Your rules for ${app.view.title}`),
    h("ol", {}, app.view.how.map((line) => h("li", {}, line))),
    // A rule that has just been typed may still be on its way to Python.
    printLatestButtons("Print my rules card", async () => {
      await app.ask("look");
      return { html: app.view.html, file: "my-rules.html" };
    }),
  ));

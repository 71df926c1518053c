import { h } from "../../widgets/kit/dom.js";
import { defineWidget } from "../../widgets/kit/widget.js";
import { printButtons } from "./printing.js";

/** @typedef {import("../../widgets/kit/widget.js").App<{title: string, how: string[], html: string}>} App */

export default defineWidget("md-rules-card", (/** @type {App} */ app) => () =>
  h(
    "div.md-stack",
    {},
    h("h3", {}, `Your rules for ${app.view.title}`),
    h("ol", {}, app.view.how.map((line) => h("li", {}, line))),
    printButtons("Print my rules card", app.view.html, "my-rules.html"),
  ));

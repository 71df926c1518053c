// The browser's half of form.py.
import { h } from "../../widgets/kit/dom.js";
import { defineWidget, refusalNote } from "../../widgets/kit/widget.js";
import { lookOnApproach } from "./approach.js";
import { group, lessonChooser } from "./chooser.js";
import { resultPanel } from "./result.js";

/** @typedef {{problem: string, result: import("./result.js").Result | null}} Outcome */
/** @typedef {import("./chooser.js").Choices & Outcome} View */

export default defineWidget("md-share", (
  /** @type {import("../../widgets/kit/widget.js").App<View>} */ app,
) => {
  const results = resultPanel(app);
  const { menu, address, rules, sums, unanswered } = lessonChooser(app);
  lookOnApproach(app);

  const choices = () =>
    h(
      "div.md-stack",
      { key: "choices" },
      h(
        "div.md-chooser-menus",
        {},
        menu("Lesson", "lesson"),
        menu("It opens in", "host"),
        menu("Level", "level"),
        menu("Reflection sheet", "sheet"),
      ),
      rules(),
      sums(),
      group(
        "Where it runs",
        h("p.md-soft", {}, "Give one or both. They are remembered for next time."),
        address("For Binder: the public repository that holds mathsdice", "repository"),
        address("Your school's JupyterHub", "hub"),
      ),
    );

  return () =>
    h(
      "div.md-share-halves",
      {},
      choices(),
      h(
        "div.md-stack",
        { key: "result" },
        refusalNote(app),
        h("p.md-refusal", { role: "alert", key: "problem" }, app.view.problem),
        app.view.result && results(app.view.result, unanswered()),
      ),
    );
});

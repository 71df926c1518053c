// The browser's half of form.py.
import { h } from "../../widgets/kit/dom.js";
import { defineWidget, refusalNote } from "../../widgets/kit/widget.js";
import { lookOnApproach } from "./approach.js";
import { group, lessonChooser } from "./chooser.js";
import { resultPanel } from "./result.js";

/** @typedef {import("./chooser.js").Choices & {result: import("./result.js").Result | null}} View */

export default defineWidget("md-share", (
  /** @type {import("../../widgets/kit/widget.js").App<View>} */ app,
) => {
  const { menu, address, choices, edits } = lessonChooser(app);
  const results = resultPanel(app, edits);
  lookOnApproach(app);

  return () =>
    h(
      "div.md-chooser-halves",
      {},
      h(
        "div.md-stack",
        { key: "choices" },
        choices(menu("Lesson", "lesson"), menu("It opens in", "host")),
        group(
          "Where it runs",
          h("p.md-soft", {}, "Give one or both. They are remembered for next time."),
          address("For Binder: the public repository that holds mathsdice", "repository"),
          address("Your school's JupyterHub", "hub"),
        ),
      ),
      h(
        "div.md-stack",
        { key: "result" },
        refusalNote(app),
        h("p.md-refusal", { role: "alert", key: "problem" }, app.view.problem),
        app.view.result && results(app.view.result),
      ),
    );
});

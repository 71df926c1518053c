import { h } from "../../widgets/kit/dom.js";
import { defineWidget } from "../../widgets/kit/widget.js";
import { settingFields } from "../../widgets/parts/settings.js";
import { printButtons } from "./printing.js";

/** @typedef {import("../../widgets/parts/settings.js").Option} Option */
/** @typedef {import("../../widgets/parts/settings.js").Settings} Settings */
/**
 * @typedef {object} View
 * @property {[string, string][]} kinds
 * @property {string} kind
 * @property {[string, string][]} menu
 * @property {string[]} names
 * @property {Option[]} options
 * @property {Settings} usual
 * @property {string} html
 * @property {string} file
 * @property {string} problem
 */

/** @type {Option[]} */
const WORKSHEET = [
  {
    key: "level",
    label: "Level",
    kind: "choice",
    choices: [[1, "Easier"], [2, "Usual"], [3, "Harder"]],
    blank_means: "",
  },
  { key: "count", label: "Questions", kind: "number", choices: [], blank_means: "" },
  { key: "seed", label: "Sheet number", kind: "number", choices: [], blank_means: "" },
];

export default defineWidget(
  "md-print",
  (/** @type {import("../../widgets/kit/widget.js").App<View>} */ app) => {
    /** @type {Settings} */
    let settings = {};
    /** @param {string} kind @param {string[]} names @param {Settings} changed */
    function choose(kind, names, changed) {
      settings = changed;
      app.redraw();
      app.send("choose", { kind, names, settings });
    }

    /** @param {string} label @param {[string, string][]} menu @param {string[]} on @param {(key: string) => void} tap */
    const choices = (label, menu, on, tap) =>
      h(
        "div.md-row",
        { key: label, role: "group", "aria-label": label },
        menu.map(([key, words]) =>
          h("button.md-button", {
            key,
            "aria-pressed": on.includes(key),
            onclick: () => tap(key),
          }, words)
        ),
      );

    return () => {
      const { kinds, kind, menu, names, options, usual, html, file, problem } = app.view;
      const isWorksheet = kind === "worksheet";
      /** A worksheet can mix skills. @param {string} name */
      const pick = (name) => {
        const mixed = names.includes(name)
          ? names.filter((each) => each !== name)
          : [...names, name];
        choose(kind, isWorksheet ? mixed : [name], isWorksheet ? settings : {});
      };
      const fields = settingFields(
        isWorksheet ? WORKSHEET : options,
        usual,
        settings,
        () => choose(kind, names, settings),
      );
      return h(
        "div.md-stack",
        {},
        h("h3", {}, "What would you like to print?"),
        choices("Kind", kinds, [kind], (key) => choose(key, [], {})),
        h("h3", {}, isWorksheet ? "Which skills?" : "Which one?"),
        choices("Which", menu, names, pick),
        isWorksheet
          ? fields
          : options.length > 0 && h("details", {}, h("summary", {}, "House rules"), fields),
        h("p.md-refusal", { role: "alert" }, problem || app.refusal),
        html && printButtons("Print", html, file),
        html && h("iframe", { title: "Preview", sandbox: "allow-same-origin", srcdoc: html }),
      );
    };
  },
);

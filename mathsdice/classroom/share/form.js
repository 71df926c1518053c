import { h } from "../../widgets/kit/dom.js";
import { defineWidget, refusalNote } from "../../widgets/kit/widget.js";
import { resultPanel } from "./result.js";

/** @typedef {[any, string][]} Menu */
/** @typedef {{key: string, label: string, kind: string, choices: Menu, blank_means: string}} Option */
/**
 * @typedef {object} View
 * @property {Record<string, any>} form
 * @property {Record<string, Menu>} menus
 * @property {Option[]} options
 * @property {string[]} on_show The options that set the length of a game.
 * @property {Record<string, any>} usual The lesson's own rules.
 * @property {string} problem
 * @property {import("./result.js").Result | null} result
 */

const TYPING_MS = 300;

export default defineWidget("md-share", (
  /** @type {import("../../widgets/kit/widget.js").App<View>} */ app,
) => {
  const results = resultPanel(app);
  /** @type {Record<string, any>} What Python has yet to answer. */
  let edits = {};
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let typing;
  const form = () => ({ ...app.view.form, ...edits });

  /** @param {Record<string, any>} changes */
  function change(changes, wait = 0) {
    const mine = edits = { ...edits, ...changes };
    clearTimeout(typing);
    typing = setTimeout(async () => {
      await app.send("change", { changes: mine });
      if (edits === mine) edits = {};
      app.redraw();
    }, wait);
    app.redraw();
  }

  /** @param {string} name */
  function chooseLesson(name) {
    clearTimeout(typing);
    app.send("change", { changes: edits });
    const mine = edits = { lesson: name };
    app.send("lesson", { name }).then(() => {
      if (edits === mine) edits = {};
      app.redraw();
    });
  }

  /** @param {string} label @param {Menu} items @param {any} value @param {(value: any) => void} pick */
  const menu = (label, items, value, pick) =>
    items.length > 0 && h(
      "label",
      { key: label },
      h("span", {}, label),
      h("select.md-field", {
        "aria-label": label,
        value: items.findIndex(([each]) => each === value),
        onchange: (/** @type {any} */ event) => pick(items[event.target.value][0]),
      }, items.map(([, words], place) => h("option", { value: place }, words))),
    );

  /** @param {string} label @param {string} name */
  const formMenu = (label, name) =>
    menu(label, app.view.menus[name], form()[name], (value) => change({ [name]: value }));

  /** @param {string} label @param {object} props @param {(text: string) => void} type */
  const box = (label, props, type) =>
    h(
      "label",
      { key: label },
      h("span", {}, label),
      h("input.md-field", {
        ...props,
        autocomplete: "off",
        oninput: (/** @type {any} */ event) => type(event.target.value),
      }),
    );

  /** @param {string} label @param {boolean} checked @param {() => void} onchange */
  const tick = (label, checked, onchange) =>
    h("label.md-tick", { key: label }, h("input", { type: "checkbox", checked, onchange }), label);

  /** @param {Option} option */
  function rule({ key, label, kind, choices, blank_means }) {
    const value = { ...app.view.usual, ...form().rules }[key];
    /** @param {any} to @param {number} [wait] */
    const set = (to, wait) => change({ rules: { ...form().rules, [key]: to } }, wait);
    if (kind === "switch") return tick(label, value, () => set(!value));
    if (kind === "choice") return menu(label, choices, value, set);
    const props = { value: value ?? "", placeholder: blank_means, inputmode: "numeric" };
    return box(label, props, (text) => set(text, TYPING_MS));
  }

  /** @param {[string, string]} sum */
  function sumTick([name, label]) {
    /** @type {string[]} */
    const chosen = form().add;
    const add = chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name];
    return tick(label, chosen.includes(name), () => change({ add }));
  }

  /** @param {string} label @param {string} name */
  const address = (label, name) =>
    box(
      label,
      { value: form()[name], inputmode: "url", placeholder: "https://", spellcheck: "false" },
      (text) => change({ [name]: text }, TYPING_MS),
    );

  /** @param {string} legend @param {...import("../../widgets/kit/dom.js").Child} children */
  const group = (legend, ...children) =>
    h("fieldset", { key: legend }, h("legend", {}, legend), children);

  function choices() {
    const { menus, options, on_show } = app.view;
    /** @param {boolean} shown */
    const rules = (shown) => options.filter(({ key }) => on_show.includes(key) === shown).map(rule);
    return h(
      "div.md-stack",
      { key: "choices" },
      h(
        "div.md-share-fields",
        {},
        menu("Lesson", menus.lesson, form().lesson, chooseLesson),
        formMenu("It opens in", "host"),
        formMenu("Level", "level"),
        formMenu("Reflection sheet", "sheet"),
      ),
      options.length > 0 && group(
        "Rules",
        h("div.md-share-fields", {}, rules(true)),
        h(
          "details",
          {},
          h("summary", {}, "More rules"),
          h("div.md-share-fields", {}, rules(false)),
        ),
      ),
      menus.add.length > 0 && group("Pupils add up", menus.add.map(sumTick)),
      group(
        "Where it runs",
        h("p.md-soft", {}, "Give one or both. They are remembered for next time."),
        address("For Binder: the public repository that holds mathsdice", "repository"),
        address("Your school's JupyterHub", "hub"),
      ),
    );
  }

  // A sheet may have been saved in the editor since the links were made.
  const look = () => app.waiting || app.ask("look");
  app.root.addEventListener("pointerenter", look);
  app.root.addEventListener("focusin", (event) => {
    if (!app.root.contains(/** @type {Node} */ (event.relatedTarget))) look();
  });
  app.onClose(() => clearTimeout(typing));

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
        app.view.result && results(app.view.result, Object.keys(edits).length > 0),
      ),
    );
});

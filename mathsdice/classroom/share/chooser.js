// The browser's half of chooser.py.
import { h } from "../../widgets/kit/dom.js";
import { dropDown } from "../../widgets/parts/drop_down.js";
import { settingFields } from "../../widgets/parts/settings.js";

/** @typedef {[any, string][]} Menu */
/**
 * @typedef {object} Choices
 * @property {Record<string, any>} form
 * @property {Record<string, Menu>} menus
 * @property {import("../../widgets/parts/settings.js").Option[]} options
 * @property {string[]} on_show The options that set the length of a game.
 * @property {Record<string, any>} usual The lesson's own rules.
 */

const TYPING_MS = 300;

/** @param {string} legend @param {...import("../../widgets/kit/dom.js").Child} children */
export function group(legend, ...children) {
  return h("fieldset.md-chooser-group", { key: legend }, h("legend", {}, legend), children);
}

/** @param {import("../../widgets/kit/widget.js").App<Choices>} app */
export function lessonChooser(app) {
  /** @type {Record<string, any>} What Python has yet to answer. */
  let edits = {};
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let typing;
  const form = () => ({ ...app.view.form, ...edits });
  app.onClose(() => clearTimeout(typing));

  /** @param {string} action @param {object} data */
  async function tell(action, data) {
    const mine = edits;
    await app.send(action, data);
    if (edits === mine) edits = {};
    app.redraw();
  }

  /** Send what has been typed, without waiting for a pause in the typing. */
  function flush() {
    clearTimeout(typing);
    tell("change", { changes: edits });
  }

  /** @param {Record<string, any>} changes */
  function change(changes, wait = 0) {
    edits = { ...edits, ...changes };
    clearTimeout(typing);
    typing = setTimeout(flush, wait);
    app.redraw();
  }

  /** @param {string} name */
  function chooseLesson(name) {
    flush();
    edits = { lesson: name };
    app.redraw();
    tell("lesson", { name });
  }

  /** @param {string} label @param {string} name */
  function menu(label, name) {
    const items = app.view.menus[name];
    /** @param {any} value */
    const choose = (value) => name === "lesson" ? chooseLesson(value) : change({ [name]: value });
    return items.length > 0 && h(
      "label.md-chooser-field",
      { key: label },
      label,
      dropDown(label, items, form()[name], choose),
    );
  }

  /** @param {string} label @param {string} name */
  const address = (label, name) =>
    h(
      "label.md-chooser-field",
      { key: label },
      label,
      h("input.md-field", {
        value: form()[name],
        inputmode: "url",
        placeholder: "https://",
        spellcheck: "false",
        autocomplete: "off",
        oninput: (/** @type {any} */ event) => change({ [name]: event.target.value }, TYPING_MS),
      }),
    );

  function rules() {
    const { options, on_show, usual } = app.view;
    const typed = { ...form().rules };
    // Leaving a field is no change: that would swallow the click that left it.
    const changed = (wait = 0) =>
      JSON.stringify(typed) !== JSON.stringify(form().rules) &&
      change({ rules: { ...typed } }, wait);
    const fields = (/** @type {boolean} */ shown) => {
      const some = options.filter(({ key }) => on_show.includes(key) === shown);
      return settingFields(some, usual, typed, () => changed());
    };
    return options.length > 0 && group(
      "Rules",
      h(
        "div",
        { oninput: () => void changed(TYPING_MS) },
        fields(true),
        h("details", {}, h("summary", {}, "More rules"), fields(false)),
      ),
    );
  }

  function sums() {
    /** @type {string[]} */
    const chosen = form().add;
    const buttons = app.view.menus.add.map(([name, label]) => {
      const on = chosen.includes(name);
      const add = on ? chosen.filter((each) => each !== name) : [...chosen, name];
      const props = { key: name, "aria-pressed": on, onclick: () => change({ add }) };
      return h("button.md-button.md-switch", props, label);
    });
    return buttons.length > 0 && group("Pupils add up", h("div.md-row", {}, buttons));
  }

  return { menu, address, rules, sums, flush, unanswered: () => Object.keys(edits).length > 0 };
}

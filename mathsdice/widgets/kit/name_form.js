// Asks for a game name, which can be typed or tapped.
import { h } from "./dom.js";
import { namePicture, PICTURE_NAMES } from "./name_pictures.js";

/** Names that a child would read as the same. @param {string} one @param {string} other */
export function isSameName(one, other) {
  const plain = (/** @type {string} */ name) =>
    name.normalize().trim().replace(/\s+/g, " ").toLowerCase();
  return plain(one) === plain(other);
}

/**
 * A picture that is taken keeps its place, so that the others do not move under a finger.
 * @param {(name: string) => unknown} choose @param {string[]} taken
 */
export function pictureChoices(choose, taken) {
  return h(
    "div.md-name-choices",
    { role: "group", "aria-label": "Pictures" },
    PICTURE_NAMES.map((name) =>
      h(
        "button.md-button",
        { disabled: taken.some((each) => isSameName(each, name)), onclick: () => choose(name) },
        namePicture(name),
        name,
      )
    ),
  );
}

export function cardHint() {
  return h("p.md-soft", {}, "Has your teacher given you a card? Type the name on it.");
}

/**
 * @param {(name: string) => unknown} choose
 * @param {{label?: string, action?: string, taken?: string[], value?: string, next?: boolean}} [options]
 *   With `next`, the box takes the focus from the button that opened the form.
 */
export function nameForm(choose, options = {}) {
  const { label = "Your game name", action = "That's me", taken = [], value, next } = options;
  /** @param {SubmitEvent} event */
  function onsubmit(event) {
    event.preventDefault();
    choose(String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("name")));
  }
  const input = h("input.md-field", {
    name: "name",
    // Set only once, or a redraw would undo the typing.
    own: (/** @type {HTMLInputElement} */ box) => box.value = value ?? "",
    maxlength: 60,
    autocomplete: "off",
    spellcheck: "false",
    "data-next": next,
  });
  return h(
    "div.md-stack.md-name-form",
    { key: label },
    h(
      "form.md-row",
      { onsubmit },
      h("label.md-row", {}, h("strong", {}, label), input),
      h("button.md-button.md-main", { type: "submit" }, action),
    ),
    cardHint(),
    h("strong", {}, "Or tap a picture."),
    pictureChoices(choose, taken),
  );
}

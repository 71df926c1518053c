// The browser's half of welcome.py.
import { h } from "../kit/dom.js";
import { defineWidget, refusalNote } from "../kit/widget.js";
import { downloader } from "./download.js";
import { keeperFor } from "./keeper.js";
import { alertToTrouble, warnings } from "./warnings.js";
import { dateAndTime, listed } from "./words.js";

/** @typedef {"" | "declined" | "adding" | "leaving"} Step */

const LARGEST_FILE = 20_000_000;
const WAKING_MS = 700;

export default defineWidget("md-welcome", (/** @type {import("./keeper.js").App} */ app) => {
  const keeper = keeperFor(app);
  let file = downloader(app, keeper);
  /** @type {Step} */
  let step = "";
  let typed = "";
  let joining = false;
  let clearing = { label: "", awake: false };
  let book = app.view.book;
  alertToTrouble(app, keeper);

  /** @param {Step} next */
  function go(next) {
    step = next;
    typed = app.refusal = clearing.label = "";
    file = downloader(app, keeper);
    app.redraw();
  }

  /** @param {string} label @param {() => unknown} onclick */
  const button = (label, onclick) => h("button.md-button", { key: label, onclick }, label);
  /** @param {string} label @param {() => unknown} onclick */
  const mainButton = (label, onclick) =>
    h("button.md-button.md-main", { key: label, onclick, "data-next": true }, label);
  const names = () => app.view.pupils.map(({ name }) => name);
  const otherWork = () => keeper.saved.filter(({ id, names }) => id !== book && names.length);

  /** @param {{id: string, names: string[], at?: number}} work */
  function question({ id, names, at }) {
    async function decline() {
      if (!keeper.owned) await keeper.startAfresh();
      book = app.view.book;
      go("declined");
    }
    return [
      h("h2", {}, `Is this you, ${listed(names)}?`),
      h(
        "p.md-soft",
        {},
        at ? `There is work here from ${dateAndTime(at)}.` : "There is work here.",
      ),
      h(
        "div.md-row",
        {},
        mainButton("Yes, carry on", () => keeper.carryOn(id)),
        button("No, I am someone else", decline),
        fileButton(),
      ),
    ];
  }

  /** @param {string} label @param {string} action */
  function nameForm(label, action) {
    /** @param {Event} event */
    async function onsubmit(event) {
      event.preventDefault();
      if (joining && !app.lost) return;
      joining = true;
      if (await app.send("join", { name: typed })) go("");
      joining = false;
    }
    const input = h("input.md-field", {
      value: typed,
      oninput: (/** @type {any} */ event) => typed = event.target.value,
      maxlength: 60,
      autocomplete: "off",
      spellcheck: "false",
      "data-next": true,
    });
    return h(
      "form.md-row",
      { onsubmit },
      h("label.md-row", {}, h("strong", {}, label), input),
      h("button.md-button.md-main", { type: "submit" }, action),
      step === "adding" && button("Go back", () => go("")),
    );
  }

  function fileButton() {
    /** @param {any} event */
    async function onchange({ target }) {
      /** @type {File | undefined} */
      const chosen = target.files[0];
      if (!chosen) return;
      if (chosen.size <= LARGEST_FILE) await keeper.openFile(chosen);
      else app.refusal = `${chosen.name} can't be opened. It is larger than the limit of 20 MB.`;
      target.value = "";
      app.redraw();
    }
    const choose = () => /** @type {HTMLElement} */ (app.root.querySelector("[type=file]")).click();
    return [
      button("Open my saved work", choose),
      h("input", {
        key: "file",
        type: "file",
        accept: ".html,.htm,.jsonl",
        hidden: true,
        onchange,
      }),
    ];
  }

  function savedHere() {
    return otherWork().length > 0 && h(
      "details",
      {},
      h("summary", {}, "Other work on this device"),
      h(
        "div.md-row",
        {},
        otherWork().map(({ id, names, at, begun }) =>
          button(
            `${listed(names)}, ${begun ? dateAndTime(at) : "not started"}`,
            () => keeper.carryOn(id),
          )
        ),
      ),
    );
  }

  const newcomer = () => [
    h("h2", {}, "Who is playing?"),
    h("p.md-soft", {}, "Make up a game name, like Red or Tiger. Don't use your real name."),
    nameForm("Your game name", "That's me"),
    h("div.md-row", {}, fileButton()),
    savedHere(),
  ];

  const greeting = () => [
    h("h2", {}, `Hello, ${listed(names())}!`),
    !keeper.blocked && !app.view.disk_trouble && !app.lost &&
    h("p.md-saved", {}, "Your work is saved as you go."),
    step === "adding" ? nameForm("Your partner's game name", "Add") : h(
      "div.md-row",
      {},
      button("Add a partner", () => go("adding")),
      app.view.pupils.map(({ id, name, worked }) =>
        !worked && button(`Remove ${name}`, () => app.send("remove", { pupil: id }))
      ),
      fileButton(),
      button("Next pupil", () => go("leaving")),
    ),
    savedHere(),
  ];

  async function clear() {
    if (file.behind) await file.download();
    await keeper.nextPupil();
  }

  /** It wakes after a moment, so that the second half of a double tap can't clear anything.
   * @param {string} label */
  function clearButton(label) {
    if (clearing.label !== label) {
      clearing = { label, awake: false };
      const shown = clearing;
      setTimeout(() => {
        shown.awake = true;
        app.redraw();
      }, WAKING_MS);
    }
    return h("button.md-button", {
      key: label,
      class: file.done && "md-main",
      "data-next": file.done,
      "aria-disabled": !clearing.awake,
      onclick: () => clearing.awake && clear(),
    }, label);
  }

  const leaving = () => [
    h("h2", {}, `Goodbye, ${listed(names())}!`),
    h("p", {}, "Your work will be cleared from this device. Save your file first, to keep it."),
    h(
      "div.md-row",
      {},
      !file.done && mainButton("Save my file", file.download),
      clearButton(file.done ? "Clear for the next pupil" : "Clear without saving"),
      button("Go back", () => go("")),
    ),
    file.receipt("Keep it safe."),
  ];

  function screen() {
    if (book !== app.view.book) {
      // Whoever follows a pupil who has said goodbye is somebody new.
      step = step === "leaving" ? "declined" : "";
      [book, typed] = [app.view.book, ""];
    }
    const [latest] = otherWork();
    if (!keeper.owned) {
      if (keeper.busy) return h("h2", {}, "Opening your work…");
      if (names().length) {
        return question(keeper.saved.find(({ id }) => id === book) ?? { id: book, names: names() });
      }
      return latest ? question(latest) : mainButton("Start", () => keeper.startAfresh());
    }
    if (names().length) return step === "leaving" ? leaving() : greeting();
    return latest && step !== "declined" && !typed ? question(latest) : newcomer();
  }

  return () => h("div.md-stack", {}, warnings(app, keeper), screen(), refusalNote(app));
});

// The share form's links, QR codes and preview.
import { h } from "../../widgets/kit/dom.js";
import { save } from "../printing/printing.js";
import { noteList, previewPanel } from "./chooser.js";

/** @typedef {{server: string, address: string, code: string, note: string, advice: string}} Link */
/**
 * @typedef {object} Sharing
 * @property {Link[]} links
 * @property {string} poster
 * @property {string[]} left_behind A warning and its cures, if a link opens another lesson than this.
 * @property {string} trial The pupil page with these settings, under a base URL.
 */
/** @typedef {Sharing & import("./chooser.js").Preview} Result */

const NO_ADDRESS = "To get a link, fill in “Where it runs”. A live class needs no link.";

/** This server's base URL, from JupyterLab's own settings or from the pupil page's address. */
function baseUrl() {
  const config = document.getElementById("jupyter-config-data")?.textContent;
  return new URL(config ? JSON.parse(config).baseUrl : "../../", location.href);
}

/** Safari only copies during the press, so it is given the promise of the text. False if it failed.
 * @param {Promise<string>} text */
async function copyText(text) {
  try {
    await navigator.clipboard.write([
      new ClipboardItem({
        "text/plain": text.then((all) => new Blob([all], { type: "text/plain" })),
      }),
    ]);
    return true;
  } catch {
    return false;
  }
}

/** @param {import("../../widgets/kit/widget.js").App<{result: Result | null}>} app
 * @param {import("./edits.js").FormEdits} edits */
export function resultPanel(app, edits) {
  let copied = "";
  let sheet = { html: "", address: "" };
  app.onClose(() => URL.revokeObjectURL(sheet.address));

  /** @param {string} html */
  function sheetAddress(html) {
    if (html !== sheet.html) {
      URL.revokeObjectURL(sheet.address);
      sheet = { html, address: URL.createObjectURL(new Blob([html], { type: "text/html" })) };
    }
    return sheet.address;
  }

  /** A press can come before Python has heard what was typed, or seen a file that was saved. */
  const latest = async () => await edits.settled() ? app.view.result : null;

  /** Where copying is not allowed, the link is left selected. @param {any} event @param {string} server */
  async function copy(event, server) {
    const box = event.target.parentElement.querySelector("input");
    const link = latest().then((result) =>
      result?.links.find((each) => each.server === server)?.address ?? ""
    );
    const [done, address] = await Promise.all([copyText(link), link]);
    copied = done ? address : "";
    box.select();
    app.redraw();
  }

  /** @param {Link} link */
  const linkCard = ({ server, address, code, note, advice }) =>
    h(
      "div.md-share-link",
      { key: server },
      code && h("img", { src: code, alt: `QR code for ${server}` }),
      h(
        "div.md-stack",
        {},
        h("h4", {}, `${server} link`),
        h(
          "div.md-row",
          {},
          h("input.md-field", { readonly: true, value: address, "aria-label": `${server} link` }),
          h(
            "button.md-button",
            { onclick: (/** @type {Event} */ event) => copy(event, server) },
            copied === address && !edits.unanswered() ? "Copied" : "Copy",
          ),
        ),
        note && h("p.md-warning", {}, note),
        h("p.md-soft", {}, advice),
      ),
    );

  /** @param {string} words @param {Result} shown @param {(result: Result) => string} address
   * @param {object} [props] */
  function tabLink(words, shown, address, props) {
    /** A browser only lets a tab open during the press, so it waits there. @param {Event} event */
    async function onclick(event) {
      const tab = open();
      if (!tab) return;
      event.preventDefault();
      const result = await latest();
      const href = result && address(result);
      if (href) tab.location.replace(href);
      else tab.close();
    }
    const href = address(shown);
    return h("a.md-button", { key: words, href, target: "_blank", onclick, ...props }, words);
  }

  async function saveSheet() {
    const poster = (await latest())?.poster;
    if (poster) save(poster, "share-sheet.html");
  }

  /** @param {string[]} lines */
  const leftBehind = ([warning, ...cures]) =>
    warning && h(
      "div.md-warning.md-share-left-behind",
      { role: "alert" },
      warning,
      h("ul", {}, cures.map((cure) => h("li", {}, cure))),
    );

  /** @param {Result} result */
  return (result) =>
    h(
      "div.md-stack.md-share-result",
      { "aria-busy": edits.unanswered() },
      leftBehind(result.left_behind),
      result.links.map(linkCard),
      !result.poster && h("p.md-warning", { key: "none" }, NO_ADDRESS),
      h(
        "div.md-row",
        {},
        result.poster && [
          tabLink("Project or print", result, ({ poster }) => poster && sheetAddress(poster), {
            class: "md-main",
          }),
          h("button.md-button", { onclick: saveSheet }, "Save the sheet"),
        ],
        tabLink("Try it as a pupil", result, ({ trial }) => new URL(trial, baseUrl()).href),
      ),
      noteList(result), // below the buttons, which must not move as a rule is typed
      previewPanel(result),
    );
}

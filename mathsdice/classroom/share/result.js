// The share form's links, QR codes and preview.
import { h } from "../../widgets/kit/dom.js";

/** @typedef {{server: string, address: string, code: string, note: string, advice: string}} Link */
/**
 * @typedef {object} Result
 * @property {Link[]} links
 * @property {string} poster
 * @property {string} warning
 * @property {[string, string[]][]} preview
 * @property {string} trial The pupil page with these settings, under a base URL.
 */

const NO_ADDRESS = "To get a link, fill in “Where it runs”. A live class needs no link.";

/** This server's base URL, from JupyterLab's own settings or from the pupil page's address. */
function baseUrl() {
  const config = document.getElementById("jupyter-config-data")?.textContent;
  return new URL(config ? JSON.parse(config).baseUrl : "../../", location.href);
}

/** @param {import("../../widgets/kit/widget.js").App<any>} app */
export function resultPanel(app) {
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

  /** Where copying is not allowed, the link is left selected. @param {any} event */
  async function copy(event) {
    const box = event.target.parentElement.querySelector("input");
    box.select();
    copied = await navigator.clipboard?.writeText(box.value).then(() => box.value, () => "");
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
          h("button.md-button", { onclick: copy }, copied === address ? "Copied" : "Copy"),
        ),
        note && h("p.md-warning", {}, note),
        h("p.md-soft", {}, advice),
      ),
    );

  /** @param {string} words @param {string} href @param {object} [props] */
  const button = (words, href, props) =>
    h("a.md-button", { key: words, href, target: "_blank", ...props }, words);

  /** @param {Result} result @param {boolean} stale */
  return ({ links, poster, warning, preview, trial }, stale) =>
    h(
      "div.md-stack.md-share-result",
      { inert: stale, "aria-busy": stale },
      warning && h("p.md-warning", {}, warning),
      links.map(linkCard),
      !poster && h("p.md-warning", { key: "none" }, NO_ADDRESS),
      h(
        "div.md-row",
        {},
        poster && button("Project or print", sheetAddress(poster), { class: "md-main" }),
        poster && button("Save the sheet", sheetAddress(poster), { download: "share-sheet.html" }),
        button("Try it as a pupil", new URL(trial, baseUrl()).href),
      ),
      h(
        "section.md-panel.md-share-preview",
        { "aria-label": "What pupils will see" },
        h("h3", {}, "What pupils will see"),
        preview.map(([heading, lines]) => [
          h("h4", {}, heading),
          h("ul", {}, lines.map((line) => h("li", {}, line))),
        ]),
      ),
    );
}

// Prints or saves the text of an HTML file.
import { h } from "../../widgets/kit/dom.js";

/** Printing from a frame needs no pop-up. @param {string} html */
function print(html) {
  document.querySelector(".md-print-frame")?.remove();
  const frame = Object.assign(document.createElement("iframe"), {
    className: "md-print-frame md-unseen",
    title: "The page to print",
    tabIndex: -1,
    srcdoc: html,
    onload: () => frame.contentWindow?.print(),
  });
  document.body.append(frame);
}

/** @param {string} html @param {string} name */
function save(html, name) {
  const href = URL.createObjectURL(new Blob([html], { type: "text/html" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} label @param {string} html @param {string} fileName */
export function printButtons(label, html, fileName) {
  return h(
    "div.md-row",
    { key: "print" },
    h("button.md-button.md-main", { onclick: () => print(html) }, label),
    h("button.md-button", { onclick: () => save(html, fileName) }, "Save as a file"),
  );
}

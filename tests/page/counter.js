import { h } from "../../mathsdice/widgets/kit/dom.js";
import { defineWidget, refusalNote } from "../../mathsdice/widgets/kit/widget.js";

export default defineWidget("md-counter", (app) => {
  let parcel = "";
  app.onMessage((_content, buffers) => {
    parcel += new TextDecoder().decode(buffers[0]);
    app.redraw();
  });
  return () => [
    h("p", {}, `Count ${app.view.count}`),
    h("button.md-button", { onclick: () => app.send("add") }, "Add"),
    h("button.md-button", { onclick: () => app.send("parcel") }, "Parcel"),
    h("button.md-button", { onclick: () => app.send("add", { pad: "x".repeat(4e7) }) }, "Huge"),
    h("output", {}, parcel),
    refusalNote(app),
  ];
});

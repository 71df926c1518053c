// What a widget needs in order to work inside JupyterLab.

/** Keeps keys and the focus for the widget. @param {HTMLElement} root */
export function keepInput(root) {
  // JupyterLab takes single keys as commands unless the focused element itself says not to.
  root.addEventListener("focusin", ({ target }) => {
    /** @type {Element} */ (target).setAttribute("data-lm-suppress-shortcuts", "true");
  });
  // JupyterLab would move the focus from our buttons to the cell.
  root.addEventListener("mousedown", (event) => event.stopPropagation());
  // It would also swallow Enter, which submits a form or starts a new line.
  root.addEventListener("beforeinput", (event) => event.stopPropagation(), { capture: true });
}

/**
 * anywidget 0.11 gives a script two seconds to load. On a busy computer it then draws the widget,
 * but drops all that Python ever sends to it. Such a widget is given ipywidgets' own handler.
 * @param {any} model
 */
export function keepHearing(model) {
  if (!model.widget_manager || model.get("_drawn")) return;
  // Only a listener is shown the model behind anywidget's stand-in.
  model.on("change:_drawn", function mend(/** @type {any} */ real) {
    model.off("change:_drawn", mend);
    real._handle_comm_msg({ content: { data: {} } }).catch(() => {
      const plain = Object.getPrototypeOf(Object.getPrototypeOf(real));
      real.comm.on_msg(plain._handle_comm_msg.bind(real));
      real.comm.send({ method: "request_state" });
    });
  });
  model.set("_drawn", true);
}

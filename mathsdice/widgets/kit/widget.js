// The browser's half of widgets/controller.py.
import { gateCard } from "../gate.js";
import { freshId, h, patch } from "./dom.js";
import { focusTrail, keepFocus } from "./focus.js";
import { keepHearing, keepInput } from "./jupyter.js";
import { dropRefusalsOnChange } from "./refusals.js";
import { guardTaps } from "./taps.js";

/**
 * The part of anywidget's model that we use, so any host that has it can show our widgets.
 * @typedef {object} Model
 * @property {(name: string) => any} get
 * @property {(event: string, listener: (...given: any[]) => void) => void} on
 * @property {(event: string, listener: (...given: any[]) => void) => void} off
 * @property {(content: object) => void} send
 */

/**
 * @template View
 * @typedef {object} App
 * @property {View} view
 * @property {HTMLElement} root
 * @property {string} refusal Why this page's last action was refused, or "".
 * @property {boolean} waiting Whether an action has yet to be answered, as `data-waiting` shows.
 * @property {boolean} lost Whether Python has stopped answering.
 * @property {(action: string, data?: object) => Promise<boolean>} send False if refused.
 *   It clears `refusal`. A caller that has changed anything else on show redraws for itself.
 *   An action that must wait for a prediction is sent again once that has been made.
 * @property {(action: string, data?: object) => Promise<boolean>} ask The same, for what the page
 *   does by itself: it leaves `refusal` alone unless it is refused.
 * @property {(action: string, data?: object) => Promise<string | null>} request Gives the refusal,
 *   or "" if there is none, or null if the answer to a later action shows that this one was lost.
 * @property {(action: string, data?: object) => void} once Like send, but a double tap acts once.
 * @property {import("./taps.js").TapGuard} taps
 * @property {() => void} redraw
 * @property {(listener: (content: any, buffers: DataView[]) => void) => void} onMessage
 * @property {(cleanUp: () => void) => void} onClose
 * @property {(effect: () => void) => void} afterDraw Runs after every draw.
 */

/** @typedef {(refusal: string | null, held?: boolean) => void} Settle */

const PATIENCE_MS = 6000;
const LOST = "The computer behind this page is not answering. Wait a moment. " +
  "If nothing happens, start the lesson again or tell your teacher.";

/**
 * `start` returns the function that draws a view. It runs once for each view on the page, and
 * again for each new workbook, so that nothing which one pupil typed is there for the next.
 * @template View
 * @param {string} className
 * @param {(app: App<View>) => () => import("./dom.js").Child} start
 */
export function defineWidget(className, start) {
  return {
    /** @param {{model: Model, el: HTMLElement}} host */
    render({ model, el }) {
      let workbook = model.get("view").workbook;
      let unmount = mount(className, start, model, el);
      function followWorkbook() {
        if (workbook === model.get("view").workbook) return;
        workbook = model.get("view").workbook;
        unmount();
        el.replaceChildren();
        unmount = mount(className, start, model, el);
      }
      model.on("change:view", followWorkbook);
      return () => {
        model.off("change:view", followWorkbook);
        unmount();
      };
    },
  };
}

/**
 * @template View
 * @param {string} className
 * @param {(app: App<View>) => () => import("./dom.js").Child} start
 * @param {Model} model
 * @param {HTMLElement} el
 */
function mount(className, start, model, el) {
  const root = el.appendChild(document.createElement("div"));
  root.className = `md ${className}`;
  root.tabIndex = -1;
  keepInput(root);
  keepHearing(model);

  const { workbook } = model.get("view");
  /** @type {Map<string, Settle>} */
  const unanswered = new Map();
  /** @type {(() => void)[]} */
  const cleanUps = [];
  /** @type {(() => void)[]} */
  const effects = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let patience;
  const taps = guardTaps(root, () => app.lost);
  let drawDue = false;
  let warned = false;
  let closed = false;
  /** What has come from Python since the last draw. */
  let heard = { view: false, reply: false };

  /** @type {App<View>} */
  const app = {
    root,
    refusal: "",
    lost: false,
    get view() {
      return model.get("view");
    },
    get waiting() {
      return unanswered.size > 0;
    },
    ask: (action, data) =>
      new Promise((resolve) =>
        post(action, data, (refusal, held) => {
          if (held) return resolve(gate.hold().then((go) => go && app.ask(action, data)));
          app.refusal = refusal || app.refusal;
          resolve(!refusal);
        })
      ),
    request: (action, data) => new Promise((resolve) => post(action, data, resolve)),
    send(action, data) {
      // Any other redraw would hold up the message.
      if (app.refusal) app.redraw();
      app.refusal = "";
      return app.ask(action, data);
    },
    once: (action, data) => taps.once(() => app.send(action, data)),
    taps,
    redraw() {
      if (!drawDue) queueMicrotask(drawNow);
      drawDue = true;
    },
    onMessage: (listener) => listen("msg:custom", listener),
    onClose: (cleanUp) => void cleanUps.push(cleanUp),
    afterDraw: (effect) => void effects.push(effect),
  };

  /** @param {string} event @param {(...given: any[]) => void} listener */
  function listen(event, listener) {
    model.on(event, listener);
    cleanUps.push(() => model.off(event, listener));
  }

  /** @param {string} action @param {object | undefined} data @param {Settle} settle */
  function post(action, data, settle) {
    const id = freshId();
    patience ??= setTimeout(loseTouch, PATIENCE_MS);
    unanswered.set(id, settle);
    root.toggleAttribute("data-waiting", true);
    try {
      model.send({ ...data, action, id, workbook });
    } catch {
      loseTouch();
    }
  }

  function loseTouch() {
    app.lost = true;
    app.redraw();
  }

  function hearView() {
    heard.view = true;
    app.redraw();
  }

  function hearReply() {
    const { to, refusal, held } = model.get("reply");
    heard.reply ||= unanswered.has(to);
    // Messages are handled in order, so any before this one will never be answered.
    for (const [id, settle] of unanswered.has(to) ? unanswered : []) {
      unanswered.delete(id);
      settle(id === to ? refusal : null, id === to && held);
      if (id === to) break;
    }
    root.toggleAttribute("data-waiting", app.waiting);
    clearTimeout(patience);
    patience = app.waiting ? setTimeout(loseTouch, PATIENCE_MS) : undefined;
    app.lost = false;
    app.redraw();
  }

  function drawNow() {
    drawDue = false;
    if (closed) return;
    // The work was changed from somewhere else, so the refusal may be untrue by now.
    if (heard.view && !heard.reply) app.refusal = "";
    heard = { view: false, reply: false };
    const trail = focusTrail(root);
    const hadFocus = trail.length > 0;
    patch(root, [app.lost && h("p.md-warning", { role: "alert" }, LOST), gate.draw(), draw()]);
    root.toggleAttribute("data-held", gate.isHolding);
    if (hadFocus) keepFocus(root, trail);
    if (hadFocus && app.lost && !warned) {
      root.firstElementChild?.scrollIntoView({ block: "nearest" });
    }
    warned = app.lost;
    for (const effect of effects) effect();
  }

  const gate = gateCard(app);
  const draw = start(app);
  dropRefusalsOnChange(app);
  listen("change:view", hearView);
  listen("change:reply", hearReply);
  listen("comm_live_update", loseTouch);
  drawNow();
  return () => {
    closed = true;
    clearTimeout(patience);
    for (const cleanUp of cleanUps) cleanUp();
  };
}

/** The place where a refusal is shown and read out. @param {App<any>} app */
export function refusalNote(app) {
  return h("p.md-refusal", { role: "alert" }, app.refusal);
}

// The pupil page. Every widget is mounted at once, on whichever step, since some keep the work.
import { h, patch } from "../../widgets/kit/dom.js";
import { connect } from "./line.js";
import { Model } from "./model.js";
import { drawPart, scriptsOf } from "./parts.js";
import { element, showStep } from "./steps.js";

/** @typedef {import("./parts.js").Part} Part */
/**
 * @typedef {object} Lesson
 * @property {{title: string, parts: Part[]}[]} steps
 * @property {Record<string, object>} states
 * @property {string} styles
 */

const RETRY_MS = 2000;
const { socket = "", jupyterlab, largestMessage } = document.body.dataset;

/** @type {Map<string, Model>} */
let models = new Map();
/** @type {(() => void)[]} */
const unmounts = [];

/** @param {string} name */
const asset = (name) => new URL(`../asset/${name}`, location.href).href;

/** Keeps trying, as the network may drop just now.
 * @template T @param {(again: string) => Promise<T>} load @returns {Promise<T>} */
async function untilLoaded(load) {
  for (let tries = 0;; tries++) {
    try {
      // A browser remembers that an import failed, so each try has an address of its own.
      return await load(tries ? `?try=${tries}` : "");
    } catch (error) {
      if (error instanceof SyntaxError) throw error;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

/** @param {string} href */
function addStyles(href) {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/** @param {Lesson} lesson */
async function showLesson(lesson) {
  for (const unmount of unmounts.splice(0)) unmount();
  const ours = models = new Map(
    Object.entries(lesson.states).map(([id, state]) => [
      id,
      new Model(state, (content) => send(id, content)),
    ]),
  );
  const names = [...new Set(scriptsOf(lesson.steps.flatMap((step) => step.parts)))];
  const [modules] = await Promise.all([
    Promise.allSettled(names.map((name) => untilLoaded((again) => import(asset(name) + again)))),
    untilLoaded((again) => addStyles(asset(lesson.styles) + again)),
  ]);
  if (ours !== models) return;

  /** @type {[Part, HTMLElement][]} */
  const places = [];
  const link = jupyterlab ? jupyterlab + location.search : "";
  const sections = lesson.steps.map(({ title, parts }) =>
    h(
      "section.page-step",
      { "aria-label": title },
      h("h2", { tabindex: -1 }, title),
      parts.map((part) => drawPart(part, (...place) => places.push(place), link)),
    )
  );
  element("steps").replaceChildren();
  patch(element("steps"), sections);
  showStep();
  for (const [part, el] of places) {
    try {
      const loaded = modules[names.indexOf(part.script)];
      if (loaded.status === "rejected") throw loaded.reason;
      unmounts.push(loaded.value.default.render({ model: ours.get(part.id), el }));
    } catch (error) {
      reportError(error);
      patch(el, drawPart({ ...part, kind: "fault" }, () => {}, link));
    }
  }
}

function followTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  // Our widgets read JupyterLab's attribute.
  const follow = () => document.body.dataset.jpThemeLight = String(!dark.matches);
  dark.addEventListener("change", follow);
  follow();
}

// The login is in a cookie by now, so the token need not stay on show.
const here = new URL(location.href);
here.searchParams.delete("token");
history.replaceState(null, "", here);

followTheme();
addEventListener("hashchange", () => {
  showStep()?.focus({ preventScroll: true });
  scrollTo(0, 0);
});

const address = new URL(socket, here);
address.protocol = here.protocol.replace("http", "ws");
const send = connect(address, here.searchParams.get("settings") ?? "", Number(largestMessage), {
  lesson(/** @type {Lesson} */ lesson, carriesOn) {
    if (!carriesOn) return void showLesson(lesson);
    for (const [id, state] of Object.entries(lesson.states)) models.get(id)?.update(state);
  },
  widget({ kind, id, state, content }, buffers) {
    if (kind === "state") models.get(id)?.update(state);
    else models.get(id)?.emit("msg:custom", content, buffers);
  },
  trouble(words) {
    if (element("connection").textContent !== words) element("connection").textContent = words;
  },
});

// Keeps a lesson's work in the browser, and brings it back. The browser's half of saving_controller.py.
import { DRAFT_EVENT } from "../kit/draft.js";
import { asText, Copy } from "./copy.js";
import { insist } from "./line.js";
import { notebookTeller } from "./notebook.js";
import { Pictures } from "./pictures.js";
import { remove, save, savedBooks, savedText, setTabBooks, tabBooks } from "./browser_store.js";
import { veilFor } from "./veil.js";

/**
 * @typedef {object} View
 * @property {string} feed
 * @property {string} lesson
 * @property {string} book
 * @property {boolean} taken
 * @property {boolean} fixed Whether a live class has already settled whose work this is.
 * @property {{id: string, name: string, worked: boolean}[]} pupils
 * @property {string} disk_trouble
 * @property {string} fault
 */
/** @typedef {import("../kit/widget.js").App<View>} App */
/** @typedef {import("./copy.js").Entry} Entry */

const RETRY_MS = 3000;
const LOOKING_MS = 3000;
const page = /** @type {any} */ (globalThis);

/** The saver that all of one lesson's widgets on this page share. @param {App} app */
export function saverFor(app) {
  /** @type {Map<string, BrowserSaver>} */
  const savers = page.mathsdiceSavers ??= new Map();
  const { feed } = app.view;
  const saver = savers.get(feed) ?? new BrowserSaver(app);
  savers.set(feed, saver);
  saver.apps.add(app);
  app.onMessage((content) => app === saver.carrier && saver.hear(content));
  app.afterDraw(() => saver.veil(app));
  app.onClose(() => {
    const wasCarrier = app === saver.carrier;
    saver.apps.delete(app);
    if (!saver.apps.size) {
      savers.delete(feed);
      saver.close();
    } else if (wasCarrier) saver.follow();
  });
  return saver;
}

export class BrowserSaver {
  /** @type {Set<App>} */
  apps = new Set();
  /** @type {Copy | undefined} */
  copy;
  /** @type {import("./browser_store.js").Book[]} */
  saved = [];
  /** What other tabs have done since the pupil was last here. @type {Map<string, Entry>} */
  missed = new Map();
  /** The copy that the browser's storage has all of. @type {Copy | undefined} */
  stored;
  /** @type {Promise<void> | undefined} */
  following;
  /** The notebook or the page that the lesson is in. @type {Element | undefined} */
  home;
  /** Set by the welcome while a blank workbook's pupil may have work here already.
   * @type {import("./veil.js").Veil} */
  doubt = "";
  /** Whether `saved` has been read, or has taken too long. */
  looked = false;
  busy = false;
  blocked = false;
  retryAt = 0;
  id = Math.random().toString(36).slice(2, 10);
  pictures = new Pictures(this);
  tellNotebook = notebookTeller(this);
  tabs = new BroadcastChannel("mathsdice-v1");
  closing = new AbortController();

  /** @param {App} app */
  constructor(app) {
    const { lesson, feed, book, taken, fixed } = app.view;
    this.lesson = lesson;
    this.feed = feed;
    this.veiling = veilFor(lesson);
    const last = fixed ? book : tabBooks().get(lesson);
    /** The workbook that this page may show. */
    this.mine = last ?? (taken ? "" : book);
    this.tabs.onmessage = ({ data }) => this.hearTab(data);
    const options = { capture: true, signal: this.closing.signal };
    addEventListener(
      DRAFT_EVENT,
      (event) => this.draft(/** @type {any} */ (event).detail),
      options,
    );
    // Not sooner: a tab that followed a game unwatched would play its bots' turns too.
    for (const touch of ["focus", "pointerdown", "keydown"]) {
      addEventListener(touch, () => this.takeInMissed(), options);
    }
    this.busy = this.mine !== book;
    setTimeout(() => {
      if (!this.looked) this.redraw();
      this.looked = true;
    }, LOOKING_MS);
    this.ready = Promise.resolve().then(async () => {
      if (last && (last === book || !taken)) await this.carryOn(last, !taken);
      await Promise.all([this.follow(), this.settle()]);
    });
  }

  /** @returns {App | undefined} */
  get carrier() {
    return this.apps.values().next().value;
  }

  get owned() {
    return this.carrier?.view.book === this.mine;
  }

  /** @returns {import("./veil.js").Veil} */
  get veiled() {
    if (this.owned && !this.doubt) return "";
    return this.busy ? "opening" : this.owned ? this.doubt : "asking";
  }

  follow() {
    return this.following ??= insist(() => this.carrier, "follow", { page: this.id }).then(() => {
      this.following = undefined;
      // The copy comes in a message of its own, which can be lost too.
      if (this.carrier && !this.copy) setTimeout(() => this.follow(), RETRY_MS);
    });
  }

  /** Makes sure that no news was missed. */
  check() {
    return this.carrier?.ask("check", { page: this.id, heard: this.copy?.heard ?? -1 });
  }

  /** @param {string} book @param {boolean} [orStartAfresh] if that work won't open */
  async carryOn(book, orStartAfresh = false) {
    const opened = await this.change("open", { book }, savedText(book).catch(() => ""));
    if (!opened && orStartAfresh) this.mine = this.carrier?.view.book ?? "";
  }

  /** @param {File} file */
  async openFile(file) {
    if (await this.change("file", { name: file.name }, file.text())) await this.carryOn(this.mine);
  }

  startAfresh() {
    return this.change("clear", { book: this.carrier?.view.book });
  }

  /** Takes the work off this device, in every tab. */
  async nextPupil() {
    const gone = { cleared: this.mine };
    this.tabs.postMessage(gone);
    await this.hearTab(gone);
  }

  /** Asks Python for a workbook, which becomes this page's.
   * @param {string} action @param {object} data @param {Promise<string>} [text] */
  async change(action, data, text) {
    this.busy = true;
    this.redraw();
    const body = await text;
    if (this.carrier) this.carrier.refusal = "";
    const done = await insist(() => this.carrier, action, data, body);
    if (!this.carrier) return false;
    if (done && !this.owned) {
      this.mine = this.carrier.view.book;
      setTabBooks([...tabBooks()].filter(([lesson]) => lesson !== this.lesson));
    }
    await this.settle();
    return done;
  }

  async settle() {
    this.store();
    this.pictures.whenIdle();
    try {
      this.saved = await savedBooks(this.lesson);
    } catch {
      this.blocked = true;
    }
    [this.busy, this.looked] = [false, true];
    this.redraw();
  }

  /** @param {any} content */
  hear(content) {
    if ("chart" in content) this.pictures.heard = content;
    if (!content.news) return;
    /** @type {import("./copy.js").News} */
    const news = JSON.parse(content.news);
    const before = this.copy;
    if (news.whole) this.copy = new Copy(news.whole, this.copy);
    else if (news.number !== (this.copy?.heard ?? NaN) + 1) {
      return void (this.copy && this.follow());
    }
    const copy = /** @type {Copy} */ (this.copy);
    this.store(news.entries, copy.hear(news));
    this.tellNotebook();
    this.pictures.whenIdle();
    if (before?.book !== copy.book) return;
    // A new name comes with the whole workbook, and other tabs need only what has changed.
    const entries = news.entries.filter(([key, at]) =>
      !news.whole || before.entries.get(key)?.[1] !== at
    );
    this.tabs.postMessage({ feed: this.feed, book: copy.book, entries });
  }

  /** @param {{cleared?: string, feed?: string, book?: string, entries?: Entry[]}} message */
  async hearTab({ cleared, feed, book, entries = [] }) {
    if (feed !== this.feed && book === this.mine) {
      for (const entry of entries) this.missed.set(entry[0], entry);
    }
    if (!cleared) return;
    // Other lessons ask who is there, too.
    setTabBooks([]);
    const showing = this.owned && this.mine === cleared;
    if (showing || this.carrier?.view.pupils.length) this.mine = "";
    this.missed.clear();
    const removed = remove(cleared).catch(() => {});
    if (showing) await this.startAfresh();
    await removed;
    await this.settle();
  }

  takeInMissed() {
    const { copy, missed } = this;
    if (!missed.size || !copy || !this.owned) return;
    const carrier = () => this.mine === copy.book ? this.carrier : undefined;
    insist(carrier, "open", { book: copy.book }, asText(copy.heading, missed.values()));
    missed.clear();
  }

  /** @param {import("../kit/draft.js").Draft} draft */
  draft(draft) {
    if (!this.copy?.pupils.some(({ id }) => id === draft.pupil)) return;
    this.store([this.copy.draft(draft, this.id)]);
  }

  /** @param {Entry[]} [news] @param {string[]} [spent] */
  store(news = [], spent = []) {
    const { copy, lesson } = this;
    if (!copy?.entries.size || copy.book !== this.mine) return void (this.stored = undefined);
    if (tabBooks().get(lesson) !== copy.book) setTabBooks([...tabBooks(), [lesson, copy.book]]);
    if (performance.now() < this.retryAt) return;
    const entries = this.stored === copy ? news : copy.everyEntry();
    this.stored = copy;
    const names = copy.pupils.map(({ name }) => name);
    const begun = copy.items.size > 0;
    const book = { id: copy.book, lesson, heading: copy.heading, names, begun, at: Date.now() };
    save(book, entries, spent).then(() => false, () => true).then((failed) => {
      if (failed) {
        this.stored = undefined;
        this.retryAt = performance.now() + RETRY_MS;
      }
      if (failed !== this.blocked) this.redraw();
      this.blocked = failed;
    });
  }

  /** @param {App} app */
  veil(app) {
    if (!this.apps.has(app)) return;
    if (app.root.isConnected) this.home = app.root.closest(".jp-Notebook") ?? document.body;
    if (this.home) this.veiling.set(this.home, this.veiled);
    else setTimeout(() => this.veil(app), 20); // JupyterLab has yet to put it on the page
    this.tellNotebook();
  }

  redraw() {
    for (const app of this.apps) queueMicrotask(app.redraw);
  }

  close() {
    this.veiling.close();
    this.closing.abort();
    this.tabs.close();
  }
}

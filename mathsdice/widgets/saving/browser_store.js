// What the browser stores: workbooks in IndexedDB, and which of them this tab is working on.
import { asText } from "./copy.js";

/** @typedef {import("./copy.js").Entry} Entry */
/**
 * @typedef {object} Book
 * @property {string} id
 * @property {string} lesson
 * @property {string} heading
 * @property {string[]} names
 * @property {boolean} begun Whether it holds more than names.
 * @property {number} at
 */

const TAB = "mathsdice-tab-v1";
const page = /** @type {any} */ (globalThis);

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function connect() {
  const request = indexedDB.open("mathsdice", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("books", { keyPath: "id" });
    request.result.createObjectStore("entries");
  };
  return result(request);
}

/**
 * Does `work` all or not at all.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(books: IDBObjectStore, entries: IDBObjectStore) => T} work
 */
async function withStores(mode, work) {
  try {
    const change = (await (opened ??= connect())).transaction(["books", "entries"], mode);
    const finished = new Promise((resolve, reject) => {
      change.oncomplete = resolve;
      change.onabort = () => reject(change.error);
    });
    const outcome = work(change.objectStore("books"), change.objectStore("entries"));
    return (await Promise.all([outcome, finished]))[0];
  } catch (fault) {
    // A browser can close the connection under us, so the next try opens another.
    opened = undefined;
    throw fault;
  }
}

/** @param {string} id */
function allOf(id) {
  return IDBKeyRange.bound([id], [id, []]);
}

/** The work saved for a lesson, latest first. @param {string} lesson @returns {Promise<Book[]>} */
export async function savedBooks(lesson) {
  /** @type {Book[]} */
  const all = await withStores("readonly", (books) => result(books.getAll()));
  return all.filter((book) => book.lesson === lesson).sort((a, b) => b.at - a.at);
}

/** A workbook in its stored format, or "" if it is not here. @param {string} id */
export async function savedText(id) {
  const [book, lines] = await withStores(
    "readonly",
    (books, entries) => Promise.all([result(books.get(id)), result(entries.getAll(allOf(id)))]),
  );
  return book ? asText(book.heading, lines) : "";
}

/** Never puts an older entry over a newer one. @param {Book} book @param {Entry[]} news @param {string[]} spent */
export function save(book, news, spent) {
  return withStores("readwrite", (books, entries) => {
    books.put(book);
    for (const key of spent) entries.delete([book.id, key]);
    for (const entry of news) {
      const held = entries.get([book.id, entry[0]]);
      held.onsuccess = () => {
        if (!(held.result?.[1] >= entry[1])) entries.put(entry, [book.id, entry[0]]);
      };
    }
  });
}

/** @param {string} id */
export function remove(id) {
  return withStores("readwrite", (books, entries) => {
    books.delete(id);
    entries.delete(allOf(id));
  });
}

/** For each lesson, the workbook that this tab has open. @returns {Map<string, string>} */
export function tabBooks() {
  // A browser that is opened again brings back its tabs' storage, and calls that going back.
  const [arrival] = /** @type {any[]} */ (performance.getEntriesByType("navigation"));
  if (!page.mathsdiceTab && arrival?.type === "back_forward") setTabBooks([]);
  try {
    page.mathsdiceTab ??= new Map(JSON.parse(sessionStorage.getItem(TAB) ?? "[]"));
  } catch {
    // With storage blocked, the tab still knows until it is reloaded.
    page.mathsdiceTab = new Map();
  }
  return page.mathsdiceTab;
}

/** @param {[lesson: string, id: string][]} books */
export function setTabBooks(books) {
  page.mathsdiceTab = new Map(books);
  try {
    sessionStorage.setItem(TAB, JSON.stringify([...page.mathsdiceTab]));
  } catch {
    // After a reload the pupil is asked who they are, and nothing is lost.
  }
}

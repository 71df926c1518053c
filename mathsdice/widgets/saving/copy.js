// The page's copy of the workbook. The browser's half of feed.py.

/** @typedef {[key: string, at: number, line: string]} Entry */
/** @typedef {{id: string, name: string}} Pupil */
/** @typedef {{book: string, writer: string, heading: string}} Whole */
/**
 * @typedef {object} News
 * @property {number} number
 * @property {number} now
 * @property {Pupil[]} pupils
 * @property {Entry[]} entries
 * @property {Record<string, any>} items What the hand-in shows.
 * @property {boolean} charted Whether a chart could show this change.
 * @property {Whole} [whole] Given when this is the whole workbook, and not a change to it.
 */

/** @param {string} heading @param {Iterable<Entry>} entries */
export function asText(heading, entries) {
  return [heading, ...[...entries].map(([, , line]) => line)].join("\n");
}

export class Copy {
  /** @type {Pupil[]} */
  pupils = [];
  /** @type {Map<string, Entry>} */
  entries = new Map();
  /** @type {Map<string, any>} */
  items = new Map();
  /** Typed text that Python has yet to confirm, by item. @type {Map<string, {entry: Entry, item: any}>} */
  drafts = new Map();
  heard = 0;
  /** Counts the changes that a chart could show. */
  played = 0;
  clockGap = 0;

  /** @param {Whole} whole @param {Copy} [earlier] */
  constructor({ book, writer, heading }, earlier) {
    this.book = book;
    this.writer = writer;
    this.heading = heading;
    if (earlier?.book === book) this.drafts = earlier.drafts;
  }

  /** Returns the keys of the drafts that are no longer needed. @param {News} news */
  hear(news) {
    this.heard = news.number;
    this.clockGap = news.now - Date.now();
    this.pupils = news.pupils;
    for (const entry of news.entries) this.entries.set(entry[0], entry);
    if (news.charted) this.played += 1;
    const confirmed = [];
    for (const [name, item] of Object.entries(news.items)) {
      this.items.set(name, item);
      const draft = this.drafts.get(name);
      if (draft && draft.item.answer.trim() === item.answer.trim()) {
        this.drafts.delete(name);
        if (!this.entries.has(draft.entry[0])) confirmed.push(draft.entry[0]);
      }
    }
    return confirmed;
  }

  /**
   * Writes an answer as Python would, timed by Python's clock so that the two can be merged.
   * @param {import("../kit/draft.js").Draft} draft @param {string} page
   */
  draft({ pupil, place, key: question, value }, page) {
    const name = `answer ${pupil} ${place} ${question}`;
    const known = this.items.get(name);
    const last = Math.max(known?.at ?? 0, this.drafts.get(name)?.item.at ?? 0);
    const at = Math.max(Date.now() + this.clockGap, last + 1);
    const data = {
      pupil,
      place,
      question,
      value,
      replaces: { ...known?.replaces, [this.writer]: at },
    };
    const title = `${page} ${pupil} ${place} ${question}`;
    /** @type {Entry} */
    const entry = [`answer ${title}`, at, JSON.stringify(["answer", title, at, page, data])];
    const words = { question: String(value.question ?? ""), answer: String(value.answer ?? "") };
    const item = { others: [], order: value.order ?? 0, ...known, pupil, place, at, ...words };
    this.drafts.set(name, { entry, item });
    return entry;
  }

  /** Writes a note as Python would. @param {string} name @param {object} value @param {string} page */
  note(name, value, page) {
    const key = `note ${name}`;
    const at = Math.max(Date.now() + this.clockGap, (this.entries.get(key)?.[1] ?? 0) + 1);
    /** @type {Entry} */
    const entry = [key, at, JSON.stringify(["note", name, at, page, value])];
    this.entries.set(key, entry);
    return entry;
  }

  everyEntry() {
    return [...this.entries.values(), ...[...this.drafts.values()].map(({ entry }) => entry)];
  }

  /** The items of one kind, with the latest typing in them. @param {string} kind */
  shown(kind) {
    const items = new Map(this.items);
    for (const [name, { item }] of this.drafts) {
      const known = items.get(name);
      const others = [...item.others, item.answer].filter((text) =>
        !known?.answer.startsWith(text)
      );
      items.set(name, known && known.at > item.at ? { ...known, others } : item);
    }
    return [...items].filter(([name]) => name.startsWith(`${kind} `)).map(([, item]) => item);
  }
}

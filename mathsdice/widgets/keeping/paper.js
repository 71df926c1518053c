// The hand-in: one HTML file that a teacher can read, with the workbook inside it.
import { commas, h, patch } from "../kit/dom.js";
import { asText } from "./copy.js";
import { PAPER_STYLE } from "./paper_style.js";
import { counted, dateAndTime, listed } from "./words.js";

/** @typedef {import("./copy.js").Copy} Copy */
/** @typedef {import("./pictures.js").Picture} Picture */
/** @typedef {import("../kit/dom.js").Child} Child */

const NOTHING_RUNS = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/** A lesson's name, as a heading. @param {string} name */
function titled(name) {
  return name.replace(/[-_/]+/g, " ").replace(/^.| i /g, (letter) => letter.toUpperCase());
}

/** @template T @param {T[]} items @param {(item: T) => string} name */
function grouped(items, name) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) {
    if (!groups.has(name(item))) groups.set(name(item), []);
    groups.get(name(item))?.push(item);
  }
  return [...groups];
}

/** @param {Copy} copy */
function answersIn(copy) {
  return copy.shown("answer").filter(({ answer, others }) => answer.trim() || others.length);
}

/** What is in the file, in a few words. @param {Copy} copy */
export function tally(copy) {
  const counts = Object.entries({
    game: copy.shown("game").length,
    question: copy.shown("attempt").filter(({ first }) => first).length,
    "written answer": answersIn(copy).length,
  }).filter(([, count]) => count);
  return counts.map(([thing, count]) => counted(count, thing)).join(", ") || "No games or answers";
}

/** @param {Copy} copy @param {string} lesson @param {Picture[]} charts @param {boolean} chartsBehind */
export function paper(copy, lesson, charts, chartsBehind) {
  const names = listed(copy.pupils.map(({ name }) => name)) || "No name given";
  const games = copy.shown("game");
  const html = document.implementation.createHTMLDocument().documentElement;
  html.lang = "en-GB";
  patch(html, [
    h(
      "head",
      {},
      h("meta", { charset: "utf-8" }),
      h("meta", { name: "viewport", content: "width=device-width, initial-scale=1" }),
      h("meta", { "http-equiv": "Content-Security-Policy", content: NOTHING_RUNS }),
      h("title", {}, `${names}: ${titled(lesson)}`),
      // learning/saving/handin.py looks for exactly this tag.
      h(
        "script",
        { type: "application/jsonl", id: "mathsdice-workbook" },
        asText(copy.heading, copy.everyEntry()).replaceAll("<", "\\u003c"),
      ),
      h("style", {}, PAPER_STYLE),
    ),
    h(
      "body",
      {},
      h(
        "main",
        {},
        h("h1", {}, names),
        h("p.soft", {}, `${titled(lesson)}. Saved on ${dateAndTime(Date.now())}. ${tally(copy)}.`),
        copy.pupils.map((pupil) => pupilSection(copy, pupil)),
        games.length > 0 && [h("h2", {}, "Games"), games.map((game) => scorecard(copy, game))],
        charts.length > 0 && [
          h("h2", {}, "Charts"),
          chartsBehind && h("p.soft", {}, "These charts were made before the latest work."),
          h("div.charts", {}, charts.map(chart)),
        ],
        everyTry(copy),
        h("p.soft", {}, "To carry on, open the lesson and choose “Open my saved work”."),
      ),
    ),
  ]);
  return `<!doctype html>\n${html.outerHTML}\n`;
}

/** @param {string[]} heads @param {Child[][]} rows @param {string} kind */
function table(heads, rows, kind) {
  return h(
    `table.${kind}`,
    {},
    h("thead", {}, h("tr", {}, heads.map((head) => h("th", { scope: "col" }, head)))),
    h("tbody", {}, rows.map((cells) => h("tr", {}, cells.map((cell) => h("td", {}, cell))))),
  );
}

/** @param {Copy} copy @param {import("./copy.js").Pupil} pupil */
function pupilSection(copy, { id, name }) {
  const firsts = copy.shown("attempt").filter(({ pupil, first }) => pupil === id && first);
  const skills = grouped(firsts, ({ skill }) => skill).map(([skill, tries]) => [
    skill,
    `${tries.filter(({ right }) => right).length} of ${tries.length}`,
  ]);
  const places = grouped(answersIn(copy).filter(({ pupil }) => pupil === id), ({ place }) => place);
  return h(
    "section",
    {},
    h("h2", {}, name),
    !skills.length && !places.length && h("p.soft", {}, "No questions answered."),
    skills.length > 0 && table(["Skill", "Right first time"], skills, "skills"),
    places.map(([place, answers]) => [
      h("h3", {}, place.startsWith("sheet/") ? "Reflection sheet" : "Predictions and reasons"),
      h("dl", {}, answers.sort((a, b) => a.order - b.order).map(written)),
    ]),
  );
}

/** @param {{question: string, answer: string, others: string[]}} item */
function written({ question, answer, others }) {
  return h(
    "div",
    {},
    h("dt", {}, question),
    h("dd", {}, answer),
    others.map((other) => h("dd", {}, h("span.soft", {}, "Also written: "), other)),
  );
}

/** @param {Copy} copy @param {any} game */
function scorecard(copy, { number, title, rules, result, players, totals, turns }) {
  const ended = Array.from({ length: turns }, (_, at) => copy.items.get(`turn ${number} ${at}`));
  const seats = [...players.keys()];
  const rounds = grouped(ended, ({ round }) => String(round)).map(([round, played]) => [
    round,
    ...seats.map((seat) => {
      const turn = played.find((each) => each.seat === seat);
      return turn && [turn.points, " ", h("span.soft", {}, `(${commas(turn.total)})`)];
    }),
  ]);
  return h(
    "section.game",
    {},
    h("h3", {}, `Game ${number + 1}: ${title}`),
    h("p", {}, h("strong", {}, result), " ", h("span.soft", {}, rules)),
    table(["Round", ...players], [...rounds, ["Total", ...totals.map(commas)]], "card"),
  );
}

/** @param {Picture} picture */
function chart({ title, summary, svg }) {
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  return h(
    "figure",
    {},
    h("h3", {}, title),
    h("div", { "aria-hidden": true, own: (/** @type {Element} */ box) => box.append(drawing) }),
    h("figcaption", {}, summary),
  );
}

/** A row for each question, with its tries in order. @param {Copy} copy */
function everyTry(copy) {
  return copy.pupils.map(({ id, name }) => {
    /** @type {{question: string, tries: Child[]}[]} */
    const rows = [];
    for (const { pupil, question, typed, right, first } of copy.shown("attempt")) {
      if (pupil !== id) continue;
      const earlier = first ? undefined : rows.findLast((row) => row.question === question);
      const row = earlier ?? rows[rows.push({ question, tries: [] }) - 1];
      row.tries.push(
        h(right ? "div.right" : "div.wrong", {}, typed, right ? " ✓ right" : " ✗ wrong"),
      );
    }
    return rows.length > 0 && [
      h("h2", {}, `Every try by ${name}`),
      table(["Question", "Answers"], rows.map(({ question, tries }) => [question, tries]), "tries"),
    ];
  });
}

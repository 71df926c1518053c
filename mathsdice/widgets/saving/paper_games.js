// The hand-in's games: each one's rules, scorecard and dice.
import { commas, h } from "../kit/dom.js";
import { grouped, table } from "./paper_parts.js";

/** @typedef {import("./copy.js").Copy} Copy */

/** @param {Copy} copy */
export function scorecards(copy) {
  const games = copy.shown("game");
  return games.length > 0 && [
    h("h2", {}, "Games"),
    h("p.soft", {}, "Each roll is under its turn's points. Dice that were kept are underlined."),
    games.map((game) => scorecard(copy, game)),
  ];
}

/** @param {Copy} copy @param {any} game */
function scorecard(copy, { number, title, rules, result, players, totals, turns }) {
  const ended = Array.from({ length: turns }, (_, at) => copy.items.get(`turn ${number} ${at}`));
  const seats = [...players.keys()];
  const rounds = grouped(ended, ({ round }) => String(round)).map(([round, played]) => [
    round,
    ...seats.map((seat) => {
      const turn = played.find((each) => each.seat === seat);
      if (!turn) return "";
      const total = h("span.soft", {}, `(${commas(turn.total)})`);
      return [turn.points, " ", total, turn.rolls.map(roll)];
    }),
  ]);
  /** @type {string[]} */
  const inFull = copy.items.get(`rules ${number}`).lines;
  return h(
    "section.game",
    {},
    h("h3", {}, `Game ${number + 1}: ${title}`),
    h("p", {}, h("strong", {}, result), " ", h("span.soft", {}, rules)),
    h("details", {}, h("summary", {}, "Its rules"), inFull.map((line) => h("p", {}, line))),
    table(["Round", ...players], [...rounds, ["Total", ...totals.map(commas)]], "card"),
  );
}

/** @param {[faces: number[], kept: number[]]} roll */
function roll([faces, kept]) {
  const rest = [...faces];
  for (const face of kept) rest.splice(rest.indexOf(face), 1);
  return h("div.rolls", {}, kept.length > 0 && [h("u", {}, kept.join(" ")), " "], rest.join(" "));
}

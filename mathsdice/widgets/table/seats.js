// The list of players on the set-up screen.
import { h } from "../kit/dom.js";
import { cardHint, isSameName, pictureChoices } from "../kit/name_form.js";
import { namePicture } from "../kit/name_pictures.js";
import { token } from "./token.js";

/** @typedef {import("./types.js").Setup} Setup */
/**
 * @typedef {object} Player
 * @property {string} [id] The pupil who sat here, unless this is a newcomer.
 * @property {string} [typed] The name that has been typed or tapped.
 * @property {boolean} [same] Whether a new name is still that pupil, once they have said.
 */
/** @typedef {{players: Player[], bot?: string}} Place */

/** @param {import("./types.js").App} app */
export function seatEditor(app) {
  /** @type {Place[] | undefined} Unset until someone edits it, so names from the lesson show. */
  let edited;
  /** @type {Player | undefined} Who is choosing a picture. */
  let choosing;
  /** @type {Setup["pupils"]} */
  let pupils = [];

  const pupilOf = (/** @type {Player} */ { id }) => pupils.find((pupil) => pupil.id === id);
  const nameOf = (/** @type {Player} */ player) => player.typed ?? pupilOf(player)?.name ?? "";
  const everyone = (/** @type {Setup} */ setup) => places(setup).flatMap(({ players }) => players);

  /** @param {Setup} setup @returns {Place[]} */
  function places(setup) {
    if (pupils !== setup.pupils) follow(setup.pupils);
    return edited ?? setup.seats.map(({ names, bot }) => ({
      bot,
      players: names.map((name) => {
        const pupil = pupils.find((each) => each.name === name);
        return pupil ? { id: pupil.id } : { typed: name };
      }),
    }));
  }

  /** Pupils come, go and are renamed while the list is being edited. @param {Setup["pupils"]} now */
  function follow(now) {
    const news = now.filter(({ id, name }) => pupilOf({ id })?.name !== name);
    pupils = now;
    for (const place of edited ?? []) {
      place.players = place.players.map((player) => {
        const pupil = news.find(({ name }) => isSameName(name, player.typed ?? ""));
        return pupil ? { id: pupil.id } : player;
      }).filter((player) => player.typed !== undefined || pupilOf(player));
    }
    edited = edited?.filter(({ players, bot }) => bot || players.length > 0);
    if (edited?.length === 0) edited = undefined;
  }

  /** @param {Setup} setup @param {(places: Place[]) => unknown} change */
  function edit(setup, change) {
    change(edited = places(setup));
    app.redraw();
  }

  /**
   * Whether a changed name is the pupil who sat here, or undefined until they have said. There is
   * no need to ask about capitals, or when there is no work to be taken over.
   * @param {Player} player
   */
  function isRenamed(player) {
    const [pupil, name] = [pupilOf(player), nameOf(player)];
    if (!pupil || name === pupil.name || !name.trim()) return false;
    if (isSameName(name, pupil.name)) return true;
    return pupil.worked ? player.same : !pupils.some((each) => isSameName(each.name, name));
  }

  /** A newcomer who was offered one of these would take over its work. @param {Setup} setup */
  const takenNames = (setup) => [...everyone(setup).map(nameOf), ...pupils.map(({ name }) => name)];

  /** @param {Setup} setup */
  function newcomer(setup) {
    const taken = takenNames(setup);
    const isSpare = (/** @type {string} */ name) => !taken.some((each) => isSameName(each, name));
    return { typed: setup.spare_names.find(isSpare) ?? "" };
  }

  /** @param {Setup} setup @param {Player} player @param {number} place @param {number} partner */
  function nameBox(setup, player, place, partner) {
    const label = `Player ${place + 1}${partner ? "'s partner" : ""}`;
    const isGiven = pupilOf(player)?.given;
    const isOpen = choosing === player;
    return [
      h("input.md-field", {
        value: nameOf(player),
        "aria-label": label,
        readonly: isGiven,
        autocomplete: "off",
        maxlength: 60,
        onfocus: (/** @type {any} */ event) => event.target.select(),
        oninput: (/** @type {any} */ event) =>
          edit(setup, (all) => setName(all[place].players[partner], event.target.value)),
      }),
      !isGiven && h("button.md-button", {
        key: "picture",
        "aria-label": `Picture for ${label}`,
        "aria-expanded": isOpen,
        onclick: () =>
          edit(setup, (all) => choosing = isOpen ? undefined : all[place].players[partner]),
      }, namePicture(nameOf(player)) ?? noPicture()),
    ];
  }

  /** @param {Setup} setup @param {Place} seat @param {number} place */
  function seatCard(setup, { players, bot }, place) {
    const player = `Player ${place + 1}`;
    /** @param {string} label @param {string} name @param {(places: Place[]) => unknown} change */
    const button = (label, name, change) =>
      h("button.md-button", { "aria-label": name, onclick: () => edit(setup, change) }, label);
    return h(
      "div.md-row.md-seat",
      {},
      token(place),
      bot ? h("strong", {}, setup.bots[bot]) : [
        players.map((each, partner) => nameBox(setup, each, place, partner)),
        players.length === 1
          ? button(
            "+ Partner",
            `+ Partner for ${player}`,
            (all) => all[place].players.push(newcomer(setup)),
          )
          : button("− Partner", `− Partner for ${player}`, (all) => all[place].players.pop()),
      ],
      places(setup).length > 1 && button("✕", `Remove ${player}`, (all) => all.splice(place, 1)),
    );
  }

  /** @param {Setup} setup @param {Player} player */
  function pictures(setup, player) {
    /** @param {string} name */
    function choose(name) {
      /** @type {HTMLElement | null} */
      const opener = app.root.querySelector(".md-seat [aria-expanded=true]");
      opener?.focus();
      choosing = undefined;
      edit(setup, () => setName(player, name));
    }
    return h(
      "div.md-stack.md-seat-question",
      {},
      pictureChoices(choose, takenNames(setup)),
      !pupils.some(({ given }) => given) && cardHint(),
    );
  }

  /** @param {Setup} setup @param {Player} player */
  function whoIsThis(setup, player) {
    const [pupil, name] = [pupilOf(player), nameOf(player).trim()];
    if (!pupil?.worked || !name || isSameName(name, pupil.name)) return null;
    /** @param {string} label @param {boolean} same */
    const choice = (label, same) =>
      h("button.md-button", {
        "aria-pressed": player.same === same,
        onclick: () => edit(setup, () => player.same = same),
      }, label);
    return h(
      "div.md-row.md-panel.md-seat-question",
      { key: pupil.id, role: "group", "aria-label": `Who is ${name}?` },
      h("strong", {}, `Who is ${name}?`),
      choice(`${pupil.name}, with a new name`, true),
      choice("Someone else", false),
    );
  }

  /** @param {Setup} setup */
  function draw(setup) {
    const all = everyone(setup);
    /** @param {Place} place */
    const add = (place) => edit(setup, (all) => all.push(place));
    const waiting = pupils.filter(({ id, name }) =>
      !all.some((player) => isSameName(nameOf(player), name) || player.id === id)
    );
    return [
      places(setup).map((seat, place) => seatCard(setup, seat, place)),
      places(setup).length < setup.most_seats && [
        waiting.map(({ id, name }) =>
          h(
            "button.md-button",
            { key: id, onclick: () => add({ players: [{ id }] }) },
            namePicture(name),
            `Add ${name}`,
          )
        ),
        h(
          "button.md-button",
          { onclick: () => add({ players: [newcomer(setup)] }) },
          "Add a player",
        ),
        h(
          "select.md-button",
          {
            "aria-label": "Add a bot",
            value: "",
            onchange: (/** @type {any} */ event) => add({ players: [], bot: event.target.value }),
          },
          h("option", { value: "" }, "Add a bot"),
          Object.entries(setup.bots).map(([id, label]) => h("option", { value: id }, label)),
        ),
      ],
      choosing && all.includes(choosing) && pictures(setup, choosing),
      all.map((player) => whoIsThis(setup, player)),
    ];
  }

  return {
    draw,
    /** @param {Setup} setup @returns {import("./types.js").Seat[]} */
    seats: (setup) =>
      places(setup).map(({ players, bot }) => ({ names: players.map(nameOf), bot })),
    /** The new names, by id. @param {Setup} setup */
    renames: (setup) =>
      Object.fromEntries(everyone(setup).filter(isRenamed).map((each) => [each.id, nameOf(each)])),
    /** False, with a refusal, until every changed name has been explained. @param {Setup} setup */
    areKnown(setup) {
      const unknown = everyone(setup).find((player) => isRenamed(player) === undefined);
      if (!unknown) return true;
      app.refusal = `Who is ${nameOf(unknown).trim()}? Tap your answer, and then start.`;
      /** @type {HTMLElement | null} */
      const choice = app.root.querySelector(
        ".md-panel.md-seat-question:not(:has([aria-pressed=true])) button",
      );
      choice?.focus();
      app.redraw();
      return false;
    },
    forget: () => void ([edited, choosing] = [undefined, undefined]),
  };
}

/** An answer about one name does not hold for the next. @param {Player} player @param {string} typed */
function setName(player, typed) {
  Object.assign(player, { typed, same: undefined });
}

/** A frame with a hill and a sun in it. */
function noPicture() {
  return h(
    "svg.md-name-picture.md-no-picture",
    { viewBox: "0 0 48 48", "aria-hidden": true },
    h("path", { fill: "#bfe0ff", d: "M4 8h40v32H4z" }),
    h("path", { fill: "#3fa64f", d: "M4 40l13-17 9 11 6-6 12 12z" }),
    h("circle", { fill: "#ffd24a", cx: 34, cy: 17, r: 4 }),
  );
}

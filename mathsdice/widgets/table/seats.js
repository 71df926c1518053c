// The list of players on the set-up screen.
import { h } from "../kit/dom.js";
import { token } from "./token.js";

/** @typedef {import("./types.js").Setup} Setup */
/** @typedef {import("./types.js").Seat} Seat */

/** @param {import("./types.js").App} app */
export function seatEditor(app) {
  /** @type {Seat[] | undefined} Unset until someone edits it, so names from the lesson show. */
  let edited;
  const seats = (/** @type {Setup} */ setup) => edited ?? setup.seats;

  /** @param {Setup} setup @param {(seats: Seat[]) => unknown} change */
  function edit(setup, change) {
    edited = structuredClone(seats(setup));
    change(edited);
    app.redraw();
  }

  /** @param {Setup} setup */
  function spareName(setup) {
    const taken = seats(setup).flatMap(({ names }) => names);
    return setup.spare_names.find((name) => !taken.includes(name)) ?? "";
  }

  /** @param {Setup} setup @param {Seat} seat @param {number} place */
  function seatCard(setup, { names, bot }, place) {
    const player = `Player ${place + 1}`;
    /** @param {string} label @param {string} name @param {(seats: Seat[]) => unknown} change */
    const button = (label, name, change) =>
      h("button.md-button", { "aria-label": name, onclick: () => edit(setup, change) }, label);
    const inputs = names.map((name, partner) =>
      h("input.md-field", {
        value: name,
        "aria-label": partner ? `${player}'s partner` : player,
        autocomplete: "off",
        maxlength: 60,
        onfocus: (/** @type {any} */ event) => event.target.select(),
        oninput: (/** @type {any} */ event) =>
          edit(setup, (all) => all[place].names[partner] = event.target.value),
      })
    );
    return h(
      "div.md-row.md-seat",
      {},
      token(place),
      bot ? h("strong", {}, bot) : [
        inputs,
        names.length === 1
          ? button(
            "+ Partner",
            `+ Partner for ${player}`,
            (all) => all[place].names.push(spareName(setup)),
          )
          : button("− Partner", `− Partner for ${player}`, (all) => all[place].names.pop()),
      ],
      seats(setup).length > 1 && button("✕", `Remove ${player}`, (all) => all.splice(place, 1)),
    );
  }

  /** @param {Setup} setup */
  function draw(setup) {
    const addBot = (/** @type {any} */ event) =>
      edit(setup, (all) => all.push({ names: [], bot: event.target.value }));
    return [
      seats(setup).map((seat, place) => seatCard(setup, seat, place)),
      seats(setup).length < setup.most_seats && [
        h("button.md-button", {
          onclick: () => edit(setup, (all) => all.push({ names: [spareName(setup)] })),
        }, "Add a player"),
        h(
          "select.md-button",
          { "aria-label": "Add a bot", value: "", onchange: addBot },
          h("option", { value: "" }, "Add a bot"),
          setup.bots.map((name) => h("option", { value: name }, name)),
        ),
      ],
    ];
  }

  return { seats, draw, forget: () => edited = undefined };
}

// Real dice are typed in on a pad of six faces.
import { h } from "../kit/dom.js";
import { diePicture } from "../kit/dice.js";

const FACES = [1, 2, 3, 4, 5, 6];

/** @param {import("./types.js").App} app */
export function facePad(app) {
  /** @type {number[]} 0 for a die that has no face yet. */
  let faces = [];
  let cursor = 0;
  let revision = "";
  let fixing = false;

  /** @param {import("./types.js").Play} play */
  function isOpen(play) {
    if (revision !== play.revision) {
      [revision, fixing, cursor] = [play.revision, false, 0];
      faces = Array(play.typing ?? 0).fill(0);
    }
    return fixing || play.typing !== null;
  }

  /** @param {number[]} mistyped */
  function fix(mistyped) {
    [fixing, faces, cursor] = [true, [...mistyped], 0];
    app.redraw();
  }

  /** @param {number} face */
  function type(face) {
    if (!FACES.includes(face) || cursor < 0) return;
    faces[cursor] = face;
    cursor = faces.indexOf(0);
    app.refusal = "";
    app.redraw();
    if (takesOneTap()) finish();
  }

  // A turn is then a long run of single dice, and a slip can still be fixed afterwards.
  const takesOneTap = () => Boolean(app.view.play?.keeps_itself) && faces.length === 1;

  function finish() {
    if (faces.includes(0)) {
      app.refusal = "Tap a face for every die first.";
      app.redraw();
    } else app.once(fixing ? "correct" : "enter", { revision, faces });
  }

  function goBack() {
    if (fixing) revision = "";
    else app.send("back", { revision });
    app.redraw();
  }

  /** @param {number} face @param {number} place */
  function slot(face, place) {
    const onclick = () => {
      cursor = place;
      app.redraw();
    };
    const name = `Real die ${place + 1}, ${face || "empty"}`;
    const props = { "aria-label": name, "aria-current": place === cursor, onclick };
    return h("button.md-slot", props, diePicture(face));
  }

  /** @param {import("./types.js").Play} play */
  function draw(play) {
    return h(
      "div.md-card.md-stack.md-face-pad",
      {},
      fixing &&
        h(
          "strong",
          {},
          faces.length === 1
            ? "Tap the real face."
            : "Tap the die that is wrong. Then tap its real face.",
        ),
      h("div.md-row", { role: "group", "aria-label": "Your real dice" }, faces.map(slot)),
      h(
        "div.md-faces",
        { role: "group", "aria-label": "Faces" },
        FACES.map((face) =>
          h("button.md-button", {
            "aria-label": `Face ${face}`,
            "data-next": face === 1,
            onclick: () => type(face),
          }, diePicture(face))
        ),
      ),
      h(
        "div.md-row",
        {},
        !takesOneTap() && h("button.md-button.md-main", { onclick: finish }, "Use these dice"),
        (fixing || play.faces.length > 0) && h("button.md-button", { onclick: goBack }, "Go back"),
      ),
    );
  }

  return { isOpen, isFixing: () => fixing, fix, type, finish, draw };
}

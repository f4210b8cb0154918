// A setup, put into the language in use.
import { words } from "./language.js";
import { seatNames } from "./phrases.js";

/** @import { Setup } from "../engine.js" */

/** Who plays: "Time attack", "Against Master CPU". @param {Setup} setup */
export function setupTitle(setup) {
  const { players } = setup;
  const names = seatNames(setup);
  const computers = names.filter((_, seat) => players[seat] !== "human");
  if (computers.length === 0) {
    if (setup.mode === "time-attack") return words.modes[setup.mode];
    return players.length === 2 ? words.modes.duel : words.setup.people(players.length);
  }
  const facesOnePerson = players[0] === "human" && computers.length === players.length - 1;
  return facesOnePerson ? words.setup.versus(computers.join(words.comma)) : names.join(words.comma);
}

/** With what: "24 letters · 60 s". @param {Setup} setup */
export function setupDetails({ faces, cards, match, time, pace }) {
  return [
    words.setup.deck(words.setup.faces[faces], cards),
    match === "colour" && words.setup.match.colour,
    time !== "none" && words.seconds(time),
    pace !== "normal" && words.setup.paceNote[pace],
  ]
    .filter(Boolean)
    .join(words.dot);
}

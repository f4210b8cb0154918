// A setup, put into the language in use.
import { words } from "./language.js";
import { seatNames } from "./phrases.js";

/** @import { Setup } from "../engine/engine.js" */

/** Who plays: "Time attack", "Against Master Isshin". @param {Setup} setup */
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

/** @param {Setup} setup */
export const hasHandicap = ({ tries, again }) =>
  tries.some((count) => count !== "1") || again.includes("no");

/**
 * "Sakura: 3 tries per turn." Empty with no handicap.
 * @param {Setup} setup
 * @param {string[]} names
 */
export const handicapSentence = ({ tries, again }, names) =>
  names
    .map((name, seat) => {
      const goesAgain = again[seat] === "yes";
      return tries[seat] === "1" && goesAgain
        ? ""
        : words.setup.handicapOf(name, tries[seat], goesAgain);
    })
    .join("");

/** Short enough for a list, and enough to tell two setups apart. @param {Setup} setup */
function handicapNotes({ tries, again }) {
  const { triesNote, againNote, onlySeats } = words.setup;
  const stopped = again.flatMap((value, seat) => (value === "no" ? seat + 1 : []));
  return [
    tries.some((count) => count !== "1") && triesNote(tries.join(":")),
    stopped.length > 0 && againNote(again.includes("yes") ? onlySeats(stopped) : ""),
  ];
}

/** The rarer rules that are in use. @param {Setup} setup */
export function ruleNotes({ match, time, pace, peek, layout, faceup, numbers }) {
  const { rules, paceNote, peekNote, faceUpNote, numbersNote } = words.setup;
  return [
    match === "colour" && rules.match.values.colour,
    time !== "none" && words.seconds(time),
    pace !== "normal" && paceNote[pace],
    peek !== "none" && peekNote(peek),
    layout === "scattered" && rules.layout.values.scattered,
    faceup === "yes" && faceUpNote,
    numbers === "yes" && numbersNote,
  ].filter(Boolean);
}

/** With what: "24 letters · 60 s". A deck's title is the caller's to add. @param {Setup} setup */
export function setupDetails(setup) {
  const { faces, cards } = setup;
  const { deck, cardCount } = words.setup;
  const what = faces === "deck" ? cardCount(cards) : deck(words.setup.faces[faces], cards);
  return [what, ...ruleNotes(setup), ...handicapNotes(setup)].filter(Boolean).join(words.dot);
}

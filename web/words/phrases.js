// What the engine reports, put into the language in use.
import { words } from "./language.js";
import { PICTURES } from "./pictures.js";

/** @import { Problem, Setup } from "../engine.js" */
/** @import { Game } from "../play/game.js" */

/**
 * @param {Setup} setup
 * @param {string[]} typed The names that people gave, by seat.
 */
export function seatNames({ players }, typed = []) {
  return players.map((player, seat) => {
    if (player === "human") return typed[seat] || words.status.player(seat + 1);
    const hasTwin = players.indexOf(player) !== players.lastIndexOf(player);
    return words.status.computer(words.levels[player], hasTwin ? `${seat + 1}` : "");
  });
}

/** @param {string} face */
export function faceName(face) {
  const { board } = words;
  const [, suit, number] = face.match(/^(.)(\d\d)$/) ?? [];
  if (suit) return board.playingCard(board.suits[suit], Number(number));
  if (face === "JOKER") return board.joker;
  return face in PICTURES ? board.picture(face) : face;
}

/** @param {Game} game */
export function statusLine({ view, names }) {
  const { status } = words;
  if (view.phase === "miss") return "...";
  if (view.phase === "time-up") return status.timeUp;
  if (names.length === 1) {
    if (view.over) return status.cleared;
    const untouched = view.turns === 0 && view.cards.every(({ state }) => state === "down");
    return untouched ? status.ready : status.pairsLeft(view.pairs - view.scores[0]);
  }
  if (!view.over) return status.turn(names[view.mover]);
  const winners = view.winners.map((seat) => names[seat]);
  if (winners.length === 1) return status.wins(winners[0]);
  return names.length === 2 ? status.draw : status.jointWin(winners);
}

/** Everyone's pairs or, alone, the time and turns that it took. @param {Game} game */
export function scoreLine({ view, names }) {
  if (names.length === 1) {
    const cleared = view.phase === "finished";
    return (
      (cleared ? duration(view.elapsed) : words.pairs(view.scores[0])) +
      words.comma +
      words.turns(view.turns)
    );
  }
  return view.scores.map((score, seat) => `${names[seat]} ${words.pairs(score)}`).join(words.comma);
}

/** Empty for any other game. @param {Game} game */
export function dailyLabel({ view, isRepeat }) {
  if (isRepeat) return words.status.repeat;
  return view.daily ? words.status.daily(view.daily) : "";
}

/** To a tenth of a second, where that could decide a best time. @param {number} ms */
export function duration(ms) {
  if (ms < 180_000) return words.seconds((Math.floor(ms / 100) / 10).toFixed(1));
  const seconds = Math.floor(ms / 1000);
  return words.minutes(Math.floor(seconds / 60), seconds % 60);
}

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

/** @param {Problem} problem */
export const problemText = ({ error, parameter }) =>
  words.notices.problems[error](parameter ?? "") + words.notices.fallback;

/** How a daily deal went. @param {import("../storage/records.js").Result} result */
export function attemptText({ outcome, ms, turns, pairs }) {
  if (outcome === "begun") return words.records.begun;
  if (outcome === "time-up") return words.status.timeUp + words.dot + words.pairs(pairs);
  return duration(ms) + words.dot + words.turns(turns);
}

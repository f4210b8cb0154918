// What the engine reports, put into the language in use.
import { words } from "./language.js";

/** @import { Player, Problem, Setup, View } from "../engine/engine.js" */
/** @import { Game } from "../table/table.js" */

const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Keeps a right-to-left name from reversing the text round it. @param {string} name */
export const isolated = (name) => (RIGHT_TO_LEFT.test(name) ? `\u2068${name}\u2069` : name);

/** A computer's level or a rank: "Master", "3 kyu". @param {Exclude<Player, "human">} level */
export function levelName(level) {
  const step = Number.parseInt(level, 10);
  if (step) return words.ranks[level.endsWith("kyu") ? "kyu" : "dan"](step);
  return words.levels[/** @type {keyof typeof words.levels} */ (level)];
}

/** A character's name, which tells no rank, or else its level. @param {Exclude<Player, "human">} level */
export const computerName = (level) => words.cast[level] ?? words.status.computer(levelName(level));

/**
 * @param {Pick<Setup, "players">} setup
 * @param {string[]} typed The names that people gave, by seat.
 */
export function seatNames({ players }, typed = []) {
  const { status } = words;
  return players.map((player, seat) => {
    const hasTwin = players.indexOf(player) !== players.lastIndexOf(player);
    if (player !== "human") return computerName(player) + (hasTwin ? ` ${seat + 1}` : "");
    return isolated(typed[seat] ?? "") || (hasTwin ? status.player(seat + 1) : status.you);
  });
}

/**
 * For beside its face, where a computer with no name needs only its level.
 * @param {Pick<Game, "view" | "names">} game
 * @param {number} seat
 */
export function shortName({ view, names }, seat) {
  const player = view.setup.players[seat];
  if (player === "human" || words.cast[player]) return names[seat];
  return names[seat].replace(computerName(player), levelName(player));
}

/** @param {Pick<Game, "view" | "names">} game */
export function statusLine({ view, names }) {
  const { status } = words;
  if (view.phase === "miss") return "...";
  if (view.phase === "time-up") return status.timeUp;
  if (view.phase === "ready") return status.readyToPeek;
  if (view.phase === "peek") return status.peek;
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

/** Everyone's pairs or, alone, the time and turns that it took. @param {Pick<Game, "view" | "names">} game */
export function scoreLine({ view, names }) {
  if (names.length === 1) {
    const cleared = view.phase === "finished";
    return (
      (cleared ? duration(view.elapsed) : words.pairs(view.scores[0])) +
      words.comma +
      words.turns(view.turns)
    );
  }
  return view.scores
    .map((score, seat) => words.status.score(names[seat], words.pairs(score)))
    .join(words.comma);
}

/** "12月25日". @param {string} date YYYY-MM-DD */
export function dateText(date) {
  const [, month, day] = date.split("-").map(Number);
  return words.date(month, day);
}

/** To a tenth of a second, where that could decide a best time. @param {number} ms */
export function duration(ms) {
  if (ms < 180_000) return words.seconds((Math.floor(ms / 100) / 10).toFixed(1));
  const seconds = Math.floor(ms / 1000);
  return words.minutes(Math.floor(seconds / 60), seconds % 60);
}

/** @param {{ error: Problem["error"], parameter?: string | null }} problem */
export function problemText({ error, parameter }) {
  const { problems, tooLong } = words.link;
  return parameter ? (problems[error] ?? problems.conflict)(parameter) : tooLong;
}

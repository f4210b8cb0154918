// A race, put into the language in use.
import { words } from "../../words/language.js";
import { duration, isolated } from "../../words/phrases.js";

/** @import { Run } from "../../engine/engine.js" */
/** @import { Contest } from "./types.js" */

/** @param {Run} run */
export const runText = ({ cleared, ms, pairs, turns }) =>
  words.race.run(cleared ? duration(ms) : words.pairs(pairs), words.turns(turns));

/** @param {Contest} contest */
export const friendName = ({ friend }) => isolated(friend) || words.race.friend;

/** @param {Contest} contest */
export function outcomeText({ outcome, friend }) {
  const { outcomes, friendWon } = words.race;
  return outcome === "lost" && friend ? friendWon(isolated(friend)) : outcomes[outcome];
}

/** What decided it, and by how much. @param {Contest} contest */
export function reasonText({ own, rival, decidedBy }) {
  const { decided } = words.race;
  const gap = (/** @type {"pairs" | "turns" | "ms"} */ figure) =>
    Math.abs(own[figure] - rival[figure]);
  if (decidedBy === null) return decided.nothing;
  if (decidedBy !== "time") return decided[decidedBy](words[decidedBy](gap(decidedBy)));
  // Two times that are shown alike differ only in the digits after that.
  return decided.time(gap("ms") < 100 ? words.seconds(`${gap("ms") / 1000}`) : duration(gap("ms")));
}

/** @param {Contest[]} contests @param {string} friend */
export function headToHead(contests, friend) {
  const tally = { won: 0, lost: 0, drawn: 0 };
  for (const contest of contests) if (contest.friend === friend) tally[contest.outcome]++;
  return words.race.headToHead(isolated(friend), words.records.score(tally));
}

/** Those who have been named, as first met in the list. @param {Contest[]} contests */
export const friendsIn = (contests) =>
  [...new Set(contests.map(({ friend }) => friend))].filter(Boolean);

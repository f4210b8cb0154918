// A race, put into the language in use.
import { nameOf } from "../../household/people.js";
import { words } from "../../words/language.js";
import { duration, isolated } from "../../words/phrases.js";

/** @import { Run } from "../../engine/engine.js" */
/** @import { Contest } from "../../household/races.js" */

/** @param {Run} run */
export const runText = ({ cleared, ms, pairs, turns }) =>
  words.race.run(cleared ? duration(ms) : words.pairs(pairs), words.turns(turns));

/** Empty until they have been named. @param {Contest} contest */
export const namedFriend = ({ friend }) =>
  friend?.person ? nameOf(friend.person) : isolated(friend?.name ?? "");

/** @param {Contest} contest */
export const friendName = (contest) => namedFriend(contest) || words.race.friend;

/** @param {Contest} contest */
export const ownName = ({ person }) => (person ? nameOf(person) : words.status.you);

/** @param {Contest} contest */
export function outcomeText(contest) {
  const { outcomes, friendWon } = words.race;
  const isNamed = contest.outcome === "lost" && contest.friend;
  return isNamed ? friendWon(namedFriend(contest)) : outcomes[contest.outcome];
}

/** For someone who ran neither game. @param {Contest} contest */
export function othersOutcomeText({ outcome }) {
  const { outcomes, others, friendWon } = words.race;
  return outcome === "drawn" ? outcomes.drawn : friendWon(others[Number(outcome === "lost")]);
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

/** Names the two who ran it. @param {Contest} contest */
export const pairingOf = ({ person, friend }) => JSON.stringify([person, friend]);

/** All the races of the same two. @param {Contest[]} contests @param {Contest} contest */
export function headToHead(contests, contest) {
  const tally = { won: 0, lost: 0, drawn: 0 };
  for (const one of contests) if (pairingOf(one) === pairingOf(contest)) tally[one.outcome]++;
  return words.race.headToHead(namedFriend(contest), words.records.score(tally));
}

import { Engine } from "../../engine/index.js";

/** @import { Result, Seat } from "../../table/index.js" */

const noTally = () => ({ won: 0, lost: 0, drawn: 0 });

/**
 * @param {ReturnType<typeof noTally>} tally
 * @param {Seat} own
 * @param {Seat[]} others
 */
function count(tally, own, others) {
  const standings = Engine.standings([own, ...others].map(({ pairs }) => pairs));
  if (Array.isArray(standings)) tally[standings[0]]++;
}

/**
 * One person's games: how many, how those with others went, and who took more pairs when they met
 * each other person.
 * @param {string} id
 * @param {Result[]} results Oldest first.
 */
export function careerOf(id, results) {
  const career = {
    games: 0,
    tally: noTally(),
    /** @type {Map<string, ReturnType<typeof noTally>>} */
    against: new Map(),
  };
  for (const { seats = [] } of results) {
    const own = seats.find(({ person }) => person === id);
    if (!own) continue;
    career.games++;
    const others = seats.filter((seat) => seat !== own);
    if (others.length > 0) count(career.tally, own, others);
    for (const other of others) {
      if (other.person === null) continue;
      const tally = career.against.get(other.person) ?? noTally();
      count(tally, own, [other]);
      career.against.set(other.person, tally);
    }
  }
  return career;
}

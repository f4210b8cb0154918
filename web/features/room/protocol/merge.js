// Any two copies of a room merge into one, whatever the order and however often. So loss, repeats,
// reordering, a late arrival and an emptied relay are all mended by hearing one more copy.

/** @import { Game, Person, Room } from "./protocol.js" */

export const MOST_PEOPLE = 40;
const GAMES_KEPT = 2;

/**
 * The one that ranks higher. Its text settles a tie, so that every device chooses alike.
 * @template T
 * @param {T} one
 * @param {T} other
 * @param {(value: T) => number[]} ranksOf
 */
function later(one, other, ranksOf) {
  const otherRanks = ranksOf(other);
  const lead = ranksOf(one)
    .map((rank, index) => rank - otherRanks[index])
    .find(Boolean);
  return (lead ? lead > 0 : JSON.stringify(one) >= JSON.stringify(other)) ? one : other;
}

/**
 * @template T
 * @param {T[]} versions
 * @param {(value: T) => string | number} keyOf
 * @param {(value: T) => number[]} ranksOf
 */
function latestOfEach(versions, keyOf, ranksOf) {
  /** @type {Map<string | number, T>} */
  const latest = new Map();
  for (const version of versions) {
    const rival = latest.get(keyOf(version));
    latest.set(keyOf(version), rival ? later(rival, version, ranksOf) : version);
  }
  return [...latest.values()];
}

/** @param {{ revision: number }} value */
const byRevision = ({ revision }) => [revision];

/** @param {Person[]} versions */
export const latestPeople = (versions) =>
  latestOfEach(versions, ({ id }) => id, byRevision)
    .sort((one, other) => one.arrival - other.arrival || (one.id < other.id ? -1 : 1))
    .slice(0, MOST_PEOPLE);

/** @param {Game[]} versions */
export const latestGames = (versions) =>
  latestOfEach(
    versions,
    ({ number }) => number,
    ({ term, picks }) => [term, picks.length],
  )
    .sort((one, other) => one.number - other.number)
    .slice(-GAMES_KEPT);

/**
 * @param {Room} one
 * @param {Room} other
 * @returns {Room}
 */
export const merged = (one, other) => ({
  plan: later(one.plan, other.plan, byRevision),
  people: latestPeople([...one.people, ...other.people]),
  games: latestGames([...one.games, ...other.games]),
  wanted: Math.max(one.wanted, other.wanted),
});

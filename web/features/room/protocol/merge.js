// Any two copies of a room merge into one, whatever the order and however often. So loss, repeats,
// reordering, a late arrival and an emptied relay are all mended by hearing one more copy.
import { MOST_GAMES, MOST_PEOPLE } from "../../../household/rooms/shape.js";

/** @import { Game, Person, Room } from "./protocol.js" */

const RECENT_GAMES = 2;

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

/** @type {(one: { id: string }, other: { id: string }) => number} */
const byId = (one, other) => (one.id < other.id ? -1 : 1);

/** @param {Person[]} versions */
const latestPeople = (versions) =>
  latestOfEach(versions, ({ id }) => id, byRevision)
    .sort((one, other) => one.arrival - other.arrival || byId(one, other))
    .slice(0, MOST_PEOPLE);

/** @param {Room["reached"]} versions */
const furthest = (versions) =>
  latestOfEach(
    versions,
    ({ id }) => id,
    ({ number }) => [number],
  )
    .sort(byId)
    .slice(0, MOST_PEOPLE);

/**
 * A game waits for a player who slept through its end, so that it gets into their records.
 * @param {Game[]} versions
 * @param {Room["reached"]} reached
 */
function gamesToKeep(versions, reached) {
  const games = latestOfEach(
    versions,
    ({ number }) => number,
    ({ term, picks }) => [term, picks.length],
  ).sort((one, other) => one.number - other.number);
  const owed = games
    .flatMap(({ seats }) => seats)
    .map((id) => {
      const from = reached.find((each) => each.id === id)?.number ?? 0;
      return id && games.find(({ number, seats }) => number >= from && seats.includes(id));
    });
  return games
    .filter((game, index) => index >= games.length - RECENT_GAMES || owed.includes(game))
    .slice(-MOST_GAMES);
}

/**
 * @param {Room} room
 * @param {Partial<Room>} news Another copy, or some part of one.
 * @returns {Room}
 */
export function merged(room, news) {
  const { plan, people = [], games = [], reached = [], erased = [], wanted = 0 } = news;
  const allReached = furthest([...room.reached, ...reached]);
  return {
    plan: plan ? later(room.plan, plan, byRevision) : room.plan,
    people: latestPeople([...room.people, ...people]),
    games: gamesToKeep([...room.games, ...games], allReached),
    reached: allReached,
    erased: [...new Set([...room.erased, ...erased])].sort((a, b) => a - b).slice(-MOST_GAMES),
    wanted: Math.max(room.wanted, wanted),
  };
}

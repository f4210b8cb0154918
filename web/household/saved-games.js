// Games in play: which to keep, and which to offer. Every list has the one played last first.
import { timeOfId } from "../platform/ids.js";
import { isCount, isFlag, isText, shaped } from "../platform/shapes.js";
import { isSeats, peopleIn, withSeatsInherited } from "./seats.js";
import { daysKept, inheritedId } from "./series.js";
import { LocalCollection } from "./store/local-collection.js";

/** @import { Labels, Saved } from "./games.js" */
/** @import { HeirOf } from "./store/store.js" */

const LONG_TURNS = 3;
const KEPT = {
  long: 20,
  short: 3,
  /** A finished game's slot tells a tab that slept through its end that it is over. */
  over: 10,
  /** A class's worth, on a shared tablet. */
  private: 60,
};

/** @param {Saved} saved */
const isLong = ({ turns }) => turns >= LONG_TURNS;

/** Of a daily deal, and unfinished. @param {Saved} saved */
export const isFirstAttempt = ({ daily, over, unrecorded }) => !!daily && !over && !unrecorded;

/** @param {Saved} saved @returns {keyof typeof KEPT} */
function shelfOf(saved) {
  if (saved.over) return "over";
  if (saved.isPrivate) return "private";
  return isLong(saved) ? "long" : "short";
}

/** Each kind of game competes only with its own. @param {Saved[]} all */
function surplusOf(all) {
  const room = { ...KEPT };
  return all.filter(
    (saved) => !(saved.isWaiting || isFirstAttempt(saved)) && room[shelfOf(saved)]-- <= 0,
  );
}

/**
 * A declaration's `withPeople`, for a game.
 * @template {Labels} T
 * @param {T} game
 * @param {HeirOf} heirOf
 */
export function inheritedGame(game, heirOf) {
  const inherited = withSeatsInherited(game, heirOf);
  return inherited?.series
    ? { ...inherited, series: inheritedId(inherited.series, heirOf) }
    : inherited;
}

/** @type {LocalCollection<Saved>} */
export const savedGames = new LocalCollection({
  name: "saved",
  keyOf: ({ slot }) => slot,
  isValid: shaped({
    slot: isText,
    id: isText,
    at: isCount,
    over: isFlag,
    turns: isCount,
    save: isText,
    seats: isSeats,
  }),
  merge: (older, newer) =>
    (Number(older.over) - Number(newer.over) || older.turns - newer.turns) > 0 ? older : newer,
  withPeople: inheritedGame,
  // A pupil's round is not for whoever has the device next to delete.
  deckOf: ({ lineage, isPrivate }) => (isPrivate ? undefined : lineage),
  keptForDays: (saved) => daysKept(saved.isPrivate),
  surplus: surplusOf,
  isBackedUp: ({ isPrivate, over, isWaiting }) => !isPrivate && (!over || !!isWaiting),
});

export function dropSurplusGames() {
  for (const { slot } of surplusOf(savedGames.all())) savedGames.remove(slot);
}

/** It is listed, and says why when it is opened. @param {string} slot @returns {Saved} */
export function unreadableGame(slot, save = "") {
  const at = timeOfId(slot);
  return { slot, id: slot, at, over: false, turns: 0, query: "", daily: null, save, seats: [] };
}

const publicGames = () => [
  ...savedGames.all().filter(({ isPrivate }) => !isPrivate),
  ...savedGames.damagedKeys().map((slot) => unreadableGame(slot)),
];

/** @param {string} slot */
export const gameIn = (slot) =>
  savedGames.get(slot) ?? publicGames().find((one) => one.slot === slot);

/** Real games come before those of a few stray taps. */
export function unfinishedGames() {
  const isReal = (/** @type {Saved} */ saved) => isLong(saved) || isFirstAttempt(saved);
  return publicGames()
    .filter(({ over }) => !over)
    .sort((one, other) => Number(isReal(other)) - Number(isReal(one)));
}

/**
 * The last long game, or else the last game, unless a game has been finished since.
 * @param {string[]} seated Once the table has people, it passes over games that are only others'.
 */
export function gameToContinue(seated = []) {
  const all = publicGames().filter(({ seats }) => {
    const players = peopleIn(seats);
    return !seated.length || !players.length || players.some((id) => seated.includes(id));
  });
  const [last] = all;
  if (last?.over && isLong(last)) return undefined;
  return all.find((saved) => !saved.over && isLong(saved)) ?? (last?.over ? undefined : last);
}

/** A series' game, if it was left in the middle. @param {string} series */
export function unfinishedOfSeries(series) {
  const last = savedGames
    .all()
    .find((saved) => saved.series === series && saved.unrecorded !== "retry");
  return last?.over ? undefined : last;
}

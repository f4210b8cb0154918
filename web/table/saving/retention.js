// Which saved games to keep, and which to offer. Every list has the one played last first.

/** @import { BadSlot, Slot } from "./saving.js" */

const LONG_TURNS = 3;
const KEPT = {
  long: 20,
  short: 3,
  /** A finished game's slot tells a tab that slept through its end that it is over. */
  over: 10,
};

/** @param {Slot | BadSlot} saved */
const isLong = ({ turns }) => turns >= LONG_TURNS;

/** Of a daily deal, and unfinished. @param {Slot | BadSlot} saved @returns {saved is Slot} */
export const isFirstAttempt = (saved) =>
  "daily" in saved && saved.daily !== null && !saved.over && !saved.unrecorded;

/** Real games come before those of a few stray taps. @param {(Slot | BadSlot)[]} slots */
export function unfinishedOf(slots) {
  const isReal = (/** @type {Slot | BadSlot} */ saved) => isLong(saved) || isFirstAttempt(saved);
  return slots.filter(({ over }) => !over).sort((one, other) => +isReal(other) - +isReal(one));
}

/**
 * Each kind of game competes only with its own. What cannot be read is the player's to discard.
 * @param {(Slot | BadSlot)[]} slots
 */
export function surplusOf(slots) {
  const room = { ...KEPT };
  return slots.filter((saved) => {
    const kind = saved.over ? "over" : isLong(saved) ? "long" : "short";
    return !("error" in saved || isFirstAttempt(saved)) && room[kind]-- <= 0;
  });
}

/**
 * The last long game, or else the last game, unless a game has been finished since.
 * @param {(Slot | BadSlot)[]} slots
 */
export function offerOf(slots) {
  const [last] = slots;
  if (last?.over && isLong(last)) return undefined;
  return slots.find((saved) => !saved.over && isLong(saved)) ?? (last?.over ? undefined : last);
}

// What a game says of itself, as it begins and as it ends.

/** @import { View } from "../../engine/engine.js" */
/** @import { Result } from "../../features/records/types.js" */

/** By the local calendar, as YYYY-MM-DD. @param {number | Date} time */
export function dateOf(time) {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => `${part}`.padStart(2, "0")).join("-");
}

/** @param {View} view */
export const isRelaxed = ({ daily, setup }) => daily !== null && setup.time === "none";

/**
 * A date has room for one result of each daily deal.
 * @param {string} date
 * @param {boolean} [relaxed]
 */
export const dayKey = (date, relaxed) => (relaxed ? `${date}-relaxed` : date);

/**
 * What the game alone shows to keep it out of the records.
 * @param {View} view
 * @param {string} today
 */
export function exclusionOf({ origin, daily }, today) {
  if (origin === "retry") return "retry";
  return daily && daily > today ? "future" : null;
}

/**
 * @param {View} view
 * @param {{ id: string, at: number, late?: boolean, deckTitle?: string }} known
 * @returns {Result}
 */
export function resultOf(view, known) {
  const { setup, daily, outcome, setsBest, elapsed, turns, scores } = view;
  return {
    ...known,
    setup: setup.baseQuery,
    daily,
    relaxed: isRelaxed(view) || undefined,
    outcome: outcome ?? "begun",
    setsBest,
    ms: elapsed,
    turns,
    pairs: Math.max(...scores.filter((_, seat) => setup.players[seat] === "human")),
  };
}

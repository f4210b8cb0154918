// What a game says of itself, as it begins and as it ends.
import { words } from "../../words/language.js";
import { dateText } from "../../words/phrases.js";

/** @import { View } from "../../engine/engine.js" */
/** @import { Result } from "./saving.js" */

/** @param {View} view */
export const isRelaxed = ({ daily, setup }) => daily !== null && setup.time === "none";

/** Empty for any other game. @param {View} view */
export const dailyLabel = (view) =>
  view.daily ? words.status[isRelaxed(view) ? "relaxed" : "daily"](dateText(view.daily)) : "";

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
 * @param {{ id: string, at: number, late?: boolean, deckTitle?: string, lineage?: string }} known
 * @returns {Result}
 */
export function resultOf(view, known) {
  const { setup, daily, outcome, setsBest, elapsed, turns, scores } = view;
  return {
    ...known,
    setup: setup.recordsQuery,
    daily,
    relaxed: isRelaxed(view) || undefined,
    outcome: outcome ?? "begun",
    setsBest,
    ms: elapsed,
    turns,
    pairs: Math.max(...scores.filter((_, seat) => setup.players[seat] === "human")),
  };
}

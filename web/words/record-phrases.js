// What the records hold, put into the language in use.
import { isLate } from "../features/daily/days.js";
import { dateOf } from "../table/saving/reports.js";
import { words } from "./language.js";
import { dateText, duration, isolated } from "./phrases.js";
import { setupDetails } from "./setup-phrases.js";

/** @import { Result } from "../features/records/types.js" */

/** @param {string} name */
export const personName = (name) => isolated(name) || words.status.you;

/** With its year, unless that is this one. @param {string} date YYYY-MM-DD */
export function dayText(date) {
  const year = date.slice(0, 4);
  const day = dateText(date);
  return dateOf(Date.now()).startsWith(year) ? day : words.records.days.inYear(year, day);
}

/**
 * @param {string} date
 * @param {boolean} [relaxed]
 */
export const dayTitle = (date, relaxed) =>
  (relaxed ? words.status.relaxed : words.status.daily)(dayText(date));

/** @param {Result} attempt */
function attemptFacts({ outcome, relaxed, ms, turns, pairs }) {
  if (outcome === "begun") return [words.records.begun];
  if (outcome === "time-up") return [words.status.timeUp, words.pairs(pairs)];
  return relaxed ? [words.turns(turns)] : [duration(ms), words.turns(turns)];
}

/** How a daily deal went. @param {Result} attempt */
export const attemptText = (attempt) =>
  [...attemptFacts(attempt), ...(isLate(attempt) ? [words.records.days.late] : [])].join(words.dot);

/**
 * A day's result to share. Nothing in it tells where a card lies.
 * @param {Result} attempt
 * @param {string | null} [remark]
 */
export const dayLines = (attempt, remark) =>
  [words.title, dayTitle(`${attempt.daily}`, attempt.relaxed), attemptText(attempt), remark]
    .filter(Boolean)
    .join("\n");

/**
 * @param {import("../engine/engine.js").Setup} setup
 * @param {string} [deckTitle] As it was when the game was played.
 */
export function deckDetails(setup, deckTitle = "") {
  const builtIn = new Map(Object.entries(words.decks.builtIn)).get(setup.deck);
  return [builtIn ?? isolated(deckTitle), setupDetails(setup)].filter(Boolean).join(words.dot);
}

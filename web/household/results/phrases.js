// What the records hold, put into the language in use.
import { dateOf } from "../../platform/dates.js";
import { words } from "../../words/language.js";
import { dateText, duration, isolated } from "../../words/phrases.js";
import { setupDetails } from "../../words/setup-phrases.js";

/** @import { Result } from "../games.js" */

/** With its year, unless that is this one. @param {string} date YYYY-MM-DD */
export function dayText(date) {
  const year = date.slice(0, 4);
  const day = dateText(date);
  return dateOf(Date.now()).startsWith(year) ? day : words.records.inYear(year, day);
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
  [...attemptFacts(attempt), ...(attempt.late ? [words.records.late] : [])].join(words.dot);

/**
 * @param {import("../../engine/engine.js").Setup} setup
 * @param {string} [deckTitle] As it was when the game was played.
 */
export function deckDetails(setup, deckTitle = "") {
  const builtIn = new Map(Object.entries(words.builtIn.titles)).get(setup.deck);
  return [builtIn ?? isolated(deckTitle), setupDetails(setup)].filter(Boolean).join(words.dot);
}

// Results by setup.
import { Engine } from "../../engine/index.js";

/** @import { Result } from "./types.js" */
/** @typedef {{ group: string, results: Result[] }} Standing */

/** @type {Map<string, string>} */
const groupsOfEditedDecks = new Map();

/**
 * Each daily deal stands apart from other games of its setup, and a deck's versions stand together.
 * @param {Result} result
 */
export function groupOf({ setup, daily, relaxed, lineage }) {
  if (daily) return relaxed ? "relaxed" : "daily";
  if (!lineage) return `?${setup}`;
  const key = `${lineage} ${setup}`;
  if (!groupsOfEditedDecks.has(key)) {
    const first = Engine.check(`${Engine.edit(setup, "deck", lineage)}`).setup;
    groupsOfEditedDecks.set(key, `?${first?.recordsQuery ?? setup}`);
  }
  return `${groupsOfEditedDecks.get(key)}`;
}

/** What a best is measured in. @param {{ relaxed?: boolean }} result */
export const measureOf = ({ relaxed }) => (relaxed ? "turns" : "ms");

/**
 * The one played last comes first.
 * @param {Result[]} results Oldest first, as they stay within each.
 * @returns {Standing[]}
 */
export function standingsOf(results) {
  /** @type {Map<string, Standing>} */
  const standings = new Map();
  for (const result of results) {
    const group = groupOf(result);
    const standing = standings.get(group) ?? { group, results: [] };
    standing.results.push(result);
    standings.delete(group);
    standings.set(group, standing);
  }
  return [...standings.values()].reverse();
}

/**
 * The earliest of the results that are lowest by a measure, among those that may set a best.
 * @param {Result[]} results
 * @param {"ms" | "turns"} measure
 */
export function bestOf(results, measure) {
  /** @type {Result | undefined} */
  let best;
  for (const result of results) {
    if (result.setsBest && (!best || result[measure] < best[measure])) best = result;
  }
  return best;
}

/**
 * @param {Result[]} results
 * @param {Result["outcome"]} outcome
 */
export const countOf = (results, outcome) =>
  results.filter((result) => result.outcome === outcome).length;

const TREND_GAMES = 20;

/**
 * The latest games that were played to the last pair, and whether time-ups among them are left out.
 * @param {Result[]} results
 */
export function trendOf(results) {
  const games = results
    .filter(({ outcome }) => outcome !== "time-up" && outcome !== "begun")
    .slice(-TREND_GAMES);
  return { games, onlyClears: countOf(results, "time-up") > 0 };
}

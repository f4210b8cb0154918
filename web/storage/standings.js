/** @import { Result } from "./records.js" */

/**
 * The results of one setup, oldest first. Daily deals stand apart from other time attacks.
 * @typedef {{ setup: string, daily: boolean, results: Result[] }} Standing
 */

/**
 * The one played last comes first.
 * @param {Result[]} results Oldest first.
 */
export function standingsOf(results) {
  /** @type {Map<string, Standing>} */
  const standings = new Map();
  for (const result of results) {
    const daily = result.daily !== null;
    const key = daily ? "daily" : result.setup;
    const standing = standings.get(key) ?? { setup: result.setup, daily, results: [] };
    standing.results.push(result);
    standings.delete(key);
    standings.set(key, standing);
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

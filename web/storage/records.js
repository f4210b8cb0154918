// Every result has a key of its own. So two tabs never overwrite each other, and recording one
// costs the same however many there are.
import { timeOfId } from "../ids.js";
import * as store from "./store.js";

/** @import { Outcome, View } from "../engine.js" */

/**
 * @typedef {object} Result
 * @property {string} id
 * @property {number} at
 * @property {string} setup
 * @property {string | null} daily
 * @property {Outcome | "begun"} outcome "begun" is a first attempt at a daily deal, not finished.
 * @property {boolean} setsBest
 * @property {number} ms
 * @property {number} turns
 * @property {number} pairs The most that one person took.
 */

const KEY = "result:";
const OUTCOMES = ["cleared", "time-up", "won", "drawn", "lost", "played", "begun"];

/** @type {Record<keyof Result, (value: any) => boolean>} */
export const FIELDS = {
  id: (value) => typeof value === "string" && /^[\w-]{1,40}$/.test(value),
  at: store.isCount,
  setup: (value) => typeof value === "string" && value.length <= 200,
  daily: (value) => value === null || /^\d{4}-\d\d-\d\d$/.test(value),
  outcome: (value) => OUTCOMES.includes(value),
  setsBest: (value) => typeof value === "boolean",
  ms: store.isCount,
  turns: store.isCount,
  pairs: store.isCount,
};

const checks = Object.entries(FIELDS);

/**
 * @param {any} value
 * @returns {value is Result}
 */
export const isResult = (value) => checks.every(([field, isValid]) => isValid(value?.[field]));

/** A date has room for one result. @param {Result} result */
const keyOf = (result) => KEY + (result.daily ?? result.id);

/** Whether it is new, or finishes an attempt begun no later than the stored, unfinished one. @param {Result} result */
function isNews(result) {
  if (!store.has(keyOf(result))) return true;
  const stored = store.read(keyOf(result));
  const finishes = stored?.outcome === "begun" && result.outcome !== "begun";
  return finishes && (result.id === stored.id || timeOfId(result.id) < timeOfId(stored.id));
}

/**
 * @param {string} id
 * @param {View} view
 * @param {Result["outcome"]} outcome
 */
function record(id, view, outcome) {
  const { setup, daily, setsBest, elapsed: ms, turns, scores } = view;
  const pairs = Math.max(...scores.filter((_, seat) => setup.players[seat] === "human"));
  const result = {
    id,
    at: Date.now(),
    setup: setup.query,
    daily,
    outcome,
    setsBest,
    ms,
    turns,
    pairs,
  };
  if (isNews(result)) store.write(keyOf(result), result);
}

/**
 * @param {string} id
 * @param {View} view
 */
export const beginDaily = (id, view) => record(id, view, "begun");

/**
 * @param {string} id
 * @param {View} view
 */
export function recordResult(id, view) {
  if (view.outcome) record(id, view, view.outcome);
}

/** The first attempt at a date's deal. @param {string} date */
export function dailyResult(date) {
  const stored = store.read(KEY + date);
  return isResult(stored) ? stored : null;
}

/** Oldest first. @returns {Result[]} */
export function allResults() {
  return store
    .keysStartingWith(KEY)
    .map(store.read)
    .filter(isResult)
    .sort((one, other) => one.at - other.at);
}

/**
 * Adds all the results that are new or, if there is no room for them, none.
 * @param {Result[]} results
 * @returns {number | null} How many were added, or null for no room.
 */
export function mergeResults(results) {
  /** @type {[string, unknown][]} */
  const replaced = [];
  for (const result of results) {
    if (!isNews(result)) continue;
    const key = keyOf(result);
    const before = store.read(key);
    if (!store.write(key, result)) {
      for (const [key, before] of replaced.reverse()) {
        if (before) store.write(key, before);
        else store.remove(key);
      }
      return null;
    }
    replaced.push([key, before]);
  }
  return replaced.length;
}

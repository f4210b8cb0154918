// What a result is, and what happens when two want the same place.
import { timeOfId } from "../../platform/ids.js";
import { isCount } from "../../platform/shapes.js";
import { dayKey } from "../../table/index.js";

/** @import { Result, Verdict } from "./types.js" */
/** @typedef {Record<string, (value: any) => boolean>} Shape */

const OUTCOMES = ["cleared", "time-up", "won", "drawn", "lost", "played", "begun"];
const MOST_SEATS = 4;

/** @param {unknown} value */
const isFlag = (value) => typeof value === "boolean";
/** @param {unknown} value */
const isText = (value) => typeof value === "string" && value.length <= 1000;
/** @param {unknown} value */
const isTextOrNull = (value) => value === null || isText(value);

/** @type {Shape} */
const SEAT = { person: isTextOrNull, pairs: isCount, recall: isTextOrNull };

/** @type {Shape} */
const REQUIRED = {
  id: (value) => isText(value) && /^[\w-]{1,40}$/.test(value),
  at: isCount,
  setup: isText,
  daily: (value) => value === null || (isText(value) && /^\d{4}-\d\d-\d\d$/.test(value)),
  outcome: (value) => OUTCOMES.includes(value),
  setsBest: isFlag,
  ms: isCount,
  turns: isCount,
  pairs: isCount,
};

/** @type {Shape} */
const OPTIONAL = {
  relaxed: isFlag,
  late: isFlag,
  deckTitle: isText,
  lineage: isText,
  seats: (seats) =>
    Array.isArray(seats) &&
    seats.length <= MOST_SEATS &&
    seats.every((seat) => SEAT_FIELDS.every((field) => SEAT[field](seat?.[field]))),
};

export const REQUIRED_FIELDS = Object.keys(REQUIRED);
export const OPTIONAL_FIELDS = Object.keys(OPTIONAL);
const SEAT_FIELDS = Object.keys(SEAT);
const FIELDS = [...REQUIRED_FIELDS, ...OPTIONAL_FIELDS];

/**
 * @param {any} value
 * @returns {value is Result}
 */
export const isResult = (value) =>
  REQUIRED_FIELDS.every((field) => REQUIRED[field](value?.[field])) &&
  OPTIONAL_FIELDS.every((field) => value[field] === undefined || OPTIONAL[field](value[field]));

/**
 * @param {any} value
 * @param {string[]} fields
 */
function only(value, fields) {
  /** @type {any} */
  const kept = {};
  for (const field of fields) if (value[field] !== undefined) kept[field] = value[field];
  return kept;
}

/**
 * Without the fields that a result does not have, and with the rest in order.
 * @param {Result} result
 * @returns {Result}
 */
export const trimmed = (result) =>
  only({ ...result, seats: result.seats?.map((seat) => only(seat, SEAT_FIELDS)) }, FIELDS);

/** @param {Result} result */
export const keyOf = ({ id, daily, relaxed }) => (daily ? dayKey(daily, relaxed) : id);

/** Leaves the damaged out. @param {Iterable<unknown>} stored */
export const oldestFirst = (stored) =>
  [...stored].filter(isResult).sort((one, other) => one.at - other.at);

/**
 * What to do with a result, given what is stored in its place.
 * @param {Result} result
 * @param {any} stored
 * @param {"play" | "file"} source A file may know of an attempt that was made on another device.
 * @returns {Verdict}
 */
export function verdictOn(result, stored, source) {
  if (stored === undefined) return "added";
  const isSameGame = !result.daily || stored?.id === result.id;
  if (!isResult(stored)) return isSameGame || source === "file" ? "restored" : "skipped";
  if (result.outcome === "begun") return isSameGame ? "known" : "skipped";
  if (stored.outcome === "begun") {
    const wasFirst = source === "file" && timeOfId(result.id) < timeOfId(stored.id);
    return isSameGame || wasFirst ? "added" : "skipped";
  }
  const [ours, theirs] = [stored, result].map((one) => JSON.stringify(one, REQUIRED_FIELDS));
  return ours === theirs ? "known" : "skipped";
}

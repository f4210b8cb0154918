// Checks for values that come from storage or from a file.

/**
 * @param {unknown} value
 * @returns {value is string[]}
 */
export const isTextList = (value) =>
  Array.isArray(value) && value.every((item) => typeof item === "string");

/** A whole number, small enough to be a date. @param {any} value */
export const isCount = (value) => Number.isInteger(value) && value >= 0 && value < 1e15;

/** @param {unknown} value @returns {value is string} */
export const isText = (value) => typeof value === "string";

/** @param {unknown} value */
export const isFlag = (value) => typeof value === "boolean";

/** @typedef {(value: any) => boolean} Check */

/** Lets it be null or left out. @param {Check} check @returns {Check} */
export const optional = (check) => (value) => value === undefined || value === null || check(value);

/** @param {Check} check @returns {Check} */
export const listOf = (check) => (value) => Array.isArray(value) && value.every(check);

/** @param {readonly unknown[]} values @returns {Check} */
export const oneOf = (values) => (value) => values.includes(value);

/** An object with at least these fields. @param {Record<string, Check>} fields @returns {Check} */
export function shaped(fields) {
  const checks = Object.entries(fields);
  return (value) =>
    value !== null &&
    typeof value === "object" &&
    checks.every(([field, check]) => check(value[field]));
}

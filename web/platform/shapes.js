// Checks for values that come from storage or from a file.

/**
 * @param {unknown} value
 * @returns {value is string[]}
 */
export const isTextList = (value) =>
  Array.isArray(value) && value.every((item) => typeof item === "string");

/** A whole number, small enough to be a date. @param {any} value */
export const isCount = (value) => Number.isInteger(value) && value >= 0 && value < 1e15;

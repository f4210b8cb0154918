// JSON values in localStorage, which may be missing, full, or shared with other apps on the host.

const PREFIX = "shinkei-suijaku:";

/** Fires "trouble" whenever something could not be stored. */
export const storeEvents = new EventTarget();

/**
 * @template T
 * @param {() => T} use
 */
function attempt(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const isAvailable = () => attempt(() => localStorage.length) !== undefined;

/** @param {string} key */
export const has = (key) => typeof attempt(() => localStorage.getItem(PREFIX + key)) === "string";

/**
 * @param {string} key
 * @returns {any} Null or undefined, if it is missing or unreadable.
 */
export const read = (key) => attempt(() => JSON.parse(`${localStorage.getItem(PREFIX + key)}`));

/**
 * @param {string} key
 * @param {unknown} value
 */
export function write(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
    storeEvents.dispatchEvent(new Event("trouble"));
    return false;
  }
}

/** @param {string} key */
export const remove = (key) => attempt(() => localStorage.removeItem(PREFIX + key));

/** @param {string} start */
export function keysStartingWith(start) {
  const whole = PREFIX + start;
  return (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(whole))
    .map((key) => key.slice(PREFIX.length));
}

/**
 * @param {unknown} value
 * @returns {value is string[]}
 */
export const isTextList = (value) =>
  Array.isArray(value) && value.every((item) => typeof item === "string");

/** A whole number, small enough to be a date. @param {any} value */
export const isCount = (value) => Number.isInteger(value) && value >= 0 && value < 1e15;

// JSON values in localStorage, which may be missing, full, or shared with other apps on the host.

const PREFIX = "shinkei-suijaku:";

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

/** Where a result waits, from the game's end until the database has it. */
export const REPORT = "result:";

export const isAvailable = () => attempt(() => localStorage.length) !== undefined;

/** @param {string} key */
export const readText = (key) => attempt(() => localStorage.getItem(PREFIX + key)) ?? null;

/** @param {string} key */
export const has = (key) => readText(key) !== null;

/**
 * @param {string} key
 * @returns {any} Null or undefined, if it is missing or unreadable.
 */
export const read = (key) => attempt(() => JSON.parse(`${readText(key)}`));

/**
 * @param {string} key
 * @param {unknown} value
 */
export function write(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
    return true;
  } catch {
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

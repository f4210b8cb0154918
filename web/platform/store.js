// JSON values in localStorage, which may be missing, full, or shared with other apps on the host.
// A change that cannot be stored holds for this visit, and is tried again with every later one.

const PREFIX = "shinkei-suijaku:";

/** @typedef {(stored: any) => unknown} Change Undefined, in or out, is no value. */

/** @type {Map<string, Change[]>} */
const held = new Map();

/** Fires "settle" after each try at storing. */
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

export const isHolding = () => held.size > 0;

/** What is stored, without the changes that are held. It throws if that cannot be read. @param {string} key */
export const readText = (key) => localStorage.getItem(PREFIX + key);

/**
 * Stores it now, or throws.
 * @param {string} key
 * @param {string | null} text Null removes it.
 */
export function writeText(key, text) {
  if (text === null) localStorage.removeItem(PREFIX + key);
  else localStorage.setItem(PREFIX + key, text);
}

/** @param {string} key @param {string | null | undefined} text */
function withHeld(key, text) {
  const stored = text ? attempt(() => JSON.parse(text)) : undefined;
  return (held.get(key) ?? []).reduce((value, change) => change(value), stored);
}

/**
 * @param {string} key
 * @returns {any} Undefined, if it is missing or is no JSON.
 */
export const read = (key) =>
  withHeld(
    key,
    attempt(() => readText(key)),
  );

/** Returns whether all is stored. */
export function retry() {
  for (const key of held.keys()) {
    attempt(() => {
      writeText(key, JSON.stringify(withHeld(key, readText(key))) ?? null);
      held.delete(key);
    });
  }
  storeEvents.dispatchEvent(new Event("settle"));
  return !isHolding();
}

/**
 * Returns whether it is stored yet.
 * @param {string} key
 * @param {Change} change
 */
export function update(key, change) {
  held.set(key, [...(held.get(key) ?? []), change]);
  retry();
  return !held.has(key);
}

/** Gives up the changes that are held for a key. @param {string} key */
export const release = (key) => held.delete(key);

/**
 * @param {string} key
 * @param {unknown} value
 */
export function write(key, value) {
  release(key);
  return update(key, () => value);
}

/** @param {string} start */
export function keysStartingWith(start) {
  const stored = (attempt(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(PREFIX))
    .map((key) => key.slice(PREFIX.length));
  const isKept = (/** @type {string} */ key) => !held.has(key) || read(key) !== undefined;
  return [...new Set([...stored, ...held.keys()])].filter(
    (key) => key.startsWith(start) && isKept(key),
  );
}

/** Hears of each key that another tab changes, or null when it clears them all. @param {(key: string | null) => void} listener */
export function listenToOtherTabs(listener) {
  addEventListener("storage", ({ key }) => {
    if (key === null || key.startsWith(PREFIX)) listener(key?.slice(PREFIX.length) ?? null);
  });
}

/** What features have noted for a reload of this tab. */
export function forgetTab() {
  for (const key of attempt(() => Object.keys(sessionStorage)) ?? [])
    if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
}

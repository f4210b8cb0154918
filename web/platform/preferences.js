import { read, write } from "./store.js";

/** What could not be stored still holds for this visit. @type {Map<string, unknown>} */
const unstored = new Map();

/**
 * @template T
 * @param {string} key
 * @param {(value: any) => boolean} isValid
 * @param {T} fallback
 * @returns {{ get(): T, set(value: T): void, isStored(): boolean }}
 */
export function preference(key, isValid, fallback) {
  return {
    get() {
      const value = unstored.get(key) ?? read(key);
      return isValid(value) ? value : fallback;
    },
    set(value) {
      unstored.delete(key);
      // What a newer release has stored is not this one's to replace.
      const isNewer = read(key)?.version > Object(value).version;
      if (isNewer || !write(key, value)) unstored.set(key, value);
    },
    isStored: () => !unstored.has(key),
  };
}

export const chosenLanguage = preference(
  "lang",
  (value) => typeof value === "string",
  /** @type {string} */ ("ja"),
);

export const chosenLook = preference(
  "look",
  (value) => value === "classic",
  /** @type {"plain" | "classic"} */ ("plain"),
);

export const soundOn = preference(
  "sound",
  (value) => value === true,
  /** @type {boolean} */ (false),
);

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

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

export const chosenLanguage = preference("lang", isText, /** @type {string} */ ("ja"));

/** The Japanese that was left for English, and that the switch leads back to. */
export const chosenJapanese = preference(
  "japanese",
  (value) => value === "ja-Hira",
  /** @type {"ja" | "ja-Hira"} */ ("ja"),
);

/** Of playing cards. As it comes, they are plain in the owner's duel and classic in any other game. */
export const chosenLook = preference(
  "look",
  (value) => value === "classic" || value === "plain",
  /** @type {"usual" | "plain" | "classic"} */ ("usual"),
);

export const chosenBack = preference("back", isText, /** @type {string} */ (""));
export const chosenCloth = preference("cloth", isText, /** @type {string} */ (""));

export const soundOn = preference(
  "sound",
  (value) => value === true,
  /** @type {boolean} */ (false),
);

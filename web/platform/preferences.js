import { read, write } from "./store.js";

/** Every setting of this device. They are in the backup, and go when everything is erased. */
export const SETTINGS = /** @type {const} */ ([
  "lang",
  "japanese",
  "look",
  "back",
  "cloth",
  "sound",
  "speech",
  "relay",
  "seat-animals",
]);

/**
 * @template T
 * @param {(typeof SETTINGS)[number]} key
 * @param {(value: any) => boolean} isValid
 * @param {T} fallback
 * @returns {{ get(): T, set(value: T): void }}
 */
export const preference = (key, isValid, fallback) => ({
  get() {
    const value = read(key);
    return isValid(value) ? value : fallback;
  },
  set: (value) => void write(key, value),
});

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

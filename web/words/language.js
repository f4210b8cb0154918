// The page's first part holds the table's words in Japanese and English. The second adds the rest.
import { table as en } from "./en/table.js";
import { table as ja } from "./ja/table.js";

/** @typedef {"ja" | "en" | "ja-Hira"} Language */
/** @typedef {typeof import("./ja/topics.js")} Topics */
/** @typedef {typeof ja & Topics} Words */

const LANGUAGES = /** @type {Record<Language, Words>} */ ({ ja, en, "ja-Hira": {} });

/** @type {Language} */
export let language = "ja";
/** Everything the page says, in the language in use. */
export let words = LANGUAGES.ja;

/** The kind of Japanese that was in use last. @type {Language} */
let japanese = "ja";

/** @param {Language} chosen */
export function setLanguage(chosen) {
  language = chosen;
  if (chosen !== "en") japanese = chosen;
  words = LANGUAGES[chosen];
}

/** @param {Record<"ja" | "en", Topics> & { "ja-Hira": Words }} topics */
export function addWords(topics) {
  for (const [name, known] of Object.entries(LANGUAGES)) {
    Object.assign(known, topics[/** @type {Language} */ (name)]);
  }
}

/** Where the switch that is always in view leads. */
export const otherLanguage = () => (language === "en" ? japanese : "en");

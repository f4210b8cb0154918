import { chosenJapanese, chosenLanguage } from "../platform/preferences.js";
import { FIRST_WORDS, LANGUAGES } from "./languages.js";

/** @typedef {keyof typeof LANGUAGES} Language */
/** @typedef {typeof FIRST_WORDS & typeof import("./ja/topics.js")} Words */

/** @type {Language} */
export let language = "ja";
/** Everything the page says, in the language in use. The table's words are always there. */
export let words = /** @type {Words} */ ({ ...FIRST_WORDS });

/** The first two are parts of "topics". @typedef {"cards" | "opponents" | "topics"} Extent */

/** @type {Set<Extent>} */
const needed = new Set();

/** @param {string} tag In any letter case. */
export const languageNamed = (tag) =>
  /** @type {Language[]} */ (Object.keys(LANGUAGES)).find(
    (known) => known.toLowerCase() === tag.toLowerCase(),
  );

/** @param {Language} chosen */
export async function setLanguage(chosen) {
  const parts = LANGUAGES[chosen];
  const { table } = await parts.table();
  const all = { ...table };
  // A set's loop also visits what is added meanwhile.
  for (const extent of needed) Object.assign(all, await parts[extent]());
  words = /** @type {Words} */ (all);
  language = chosen;
}

/** Keeps a person's choice, before it is set. @param {Language} chosen */
export function rememberLanguage(chosen) {
  if (chosen === "en" && language !== "en") chosenJapanese.set(language);
  chosenLanguage.set(chosen);
}

/** Adds the features' words, to this language and to any that is chosen later. @param {Extent} [extent] */
export async function loadTopics(extent = "topics") {
  const asked = language;
  const topics = await LANGUAGES[asked][extent]();
  if (asked !== language) return loadTopics(extent);
  Object.assign(words, topics);
  needed.add(extent);
}

/** Where the switch that is always in view leads. */
export function otherLanguage() {
  if (language !== "en") return "en";
  // With Japanese chosen, it is a link that has brought English.
  const chosen = languageNamed(chosenLanguage.get()) ?? "ja";
  return chosen === "en" ? chosenJapanese.get() : chosen;
}

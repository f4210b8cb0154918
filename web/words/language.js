import { en } from "./en.js";
import { ja } from "./ja.js";

/** The language in use. */
export let words = ja;

/** @param {"ja" | "en"} language */
export function setLanguage(language) {
  words = { ja, en }[language];
  // Setting it restyles the whole page, even to the same value.
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  document.title = words.title;
}

export const otherLanguage = () => (words === ja ? "en" : "ja");

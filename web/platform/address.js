// The one place that reads the address. What the query means is the engine's to say.

/** @import { Language } from "../words/language.js" */

/**
 * @typedef {object} Address
 * @property {string} query Decoded, for the engine.
 * @property {string[]} names Of its parameters, in lower case.
 * @property {Language | undefined} language
 * @property {"bad-value" | "given-twice" | undefined} languageProblem
 * @property {URLSearchParams} fragment
 */

/** A Japanese keyboard's ＝ and ＆, as typed and as a browser encodes them. */
const [WIDE_EQUALS, WIDE_AND] = [/＝|%EF%BC%9D/gi, /＆|%EF%BC%86/gi];

/** @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim();

/** @param {string} text From the "?" or "#" on. */
function entriesOf(text) {
  const narrowed = text.slice(1).replace(WIDE_EQUALS, "=").replace(WIDE_AND, "&");
  return [...new URLSearchParams(narrowed)].map(([name, value]) => [
    plain(name).toLowerCase().replace(/^amp;/, ""),
    plain(value),
  ]);
}

/** A region, as in "en-US", makes no difference. @param {string} tag @returns {Language | undefined} */
function languageOf(tag) {
  /** @type {Language[]} */
  const known = ["ja", "en", "ja-Hira"];
  const bare = tag.toLowerCase().replace(/-[a-z]{2}$/, "");
  return known.find((language) => language.toLowerCase() === bare);
}

/**
 * @param {{ search: string, hash: string }} link
 * @returns {Address}
 */
export function readAddress({ search, hash }) {
  const entries = entriesOf(search);
  const asked = new Set(entries.flatMap(([name, tag]) => (name === "lang" ? languageOf(tag) : [])));
  const problem = asked.has(undefined) ? "bad-value" : asked.size > 1 ? "given-twice" : undefined;
  return {
    query: entries.map((entry) => entry.join("=").replaceAll("&", "%26")).join("&"),
    names: entries.map(([name]) => name),
    language: problem ? undefined : [...asked][0],
    languageProblem: problem,
    fragment: new URLSearchParams(entriesOf(hash)),
  };
}

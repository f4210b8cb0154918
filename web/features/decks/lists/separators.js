// What stands between a list's sides, as far as its first lines tell.
import Papa from "papaparse";
import { hasMarkdownTable } from "./markdown.js";

/** Nothing separates: each line is one side. */
export const NONE = "none";
/** Each line has a separator of its own, as when several people typed the list. */
export const MIXED = "mixed";

/** In order of preference: a list with semicolons between its sides may have commas inside them. */
const USUAL = [";", " - ", ",", "，", " – ", " = ", "|", "→", "：", "　", "、"];
/** Any other sign between two words. It may as well be part of a side, as in `3+4` and `10:30`. */
const SIGN = /(?<=\S ?)[^\p{L}\p{N}\p{M}\s[\]［］"]+(?= ?[\p{L}\p{N}])/gu;
/** A space between Latin letters and another script's, as in `アイス ice cream`. */
export const CHANGE_OF_SCRIPT = /(?<=[!-\u024f]) +(?=[^ -\u024f])|(?<=[^ -\u024f]) +(?=[!-\u024f])/;
/** The same between two words, where no sign does the dividing, as one does in `dog, 犬`. */
const BARE_SPACE =
  /\p{sc=Latin}[.?!]? +[〜～]?(?!\p{sc=Latin})\p{L}|(?!\p{sc=Latin})\p{L}[。？！]? +\p{sc=Latin}/u;

/** @param {string} line */
const isSpacedPair = (line) => BARE_SPACE.test(line) && line.split(CHANGE_OF_SCRIPT).length === 2;

const SAMPLE = { lines: 50, characters: 20_000 };
/** Far more than a list may have, so that nothing takes long. */
const MOST_LINES = 10_000;

/** Those with anything on them. @param {string} text */
export const linesOf = (text) =>
  text.split(/\n(?:\s*\n)?/, MOST_LINES).filter((line) => line.trim());

/** What is in quotes, an entity or a cloze separates nothing. @param {string} text */
export const sampleOf = (text) =>
  linesOf(
    text
      .trimStart()
      .slice(0, SAMPLE.characters)
      .replace(/"[^"]*"|&#?\w+;|\{\{c\d+::.*?\}\}/g, "x"),
  )
    .slice(0, SAMPLE.lines)
    .map((line) => line.trim());

/**
 * @template T
 * @param {T[]} all
 * @param {(one: T) => unknown} holds
 */
export const holdsForMost = (all, holds) => all.filter(holds).length * 2 > all.length;

/**
 * The first usual separator that Papa Parse accepts. Offered all at once, it would take the one
 * that gives the most columns.
 * @param {string} text
 */
export function usualSeparator(text) {
  const isMinus = (/** @type {string} */ separator) => separator === " - " && /\d - \d/.test(text);
  return USUAL.toSorted((a, b) => +isMinus(a) - +isMinus(b)).find((separator) =>
    Papa.parse(text, { delimitersToGuess: [separator], preview: 1 }).errors.every(
      ({ type }) => type !== "Delimiter",
    ),
  );
}

/** Whatever most lines have in them. The guess is an arrow, `=`, `…`, `:` or a change of script. @param {string[]} sample */
function unusualSeparators(sample) {
  const signs = [...new Set(sample.slice(-3).join("\n").match(SIGN))].slice(0, 5);
  const common = [...signs, " "].filter((sign) =>
    holdsForMost(sample, (line) => line.includes(sign)),
  );
  const isSpaced = holdsForMost(sample, (line) => line.split(CHANGE_OF_SCRIPT).length === 2);
  const dividing = /\d:\d/.test(`${sample}`) ? /[=＝⇒>…]/ : /[=＝⇒>…:]/;
  const likeliest = common.find((sign) => dividing.test(sign)) ?? (isSpaced ? " " : NONE);
  return [...new Set([likeliest, ...common, NONE])];
}

/**
 * @param {string[]} sample
 * @returns {string[]} The likeliest, and then any others that a person should be asked about.
 */
export function guessSeparators(sample) {
  if (hasMarkdownTable(sample)) return ["|"];
  const tabbed = sample.filter((line) => line.includes("\t")).length;
  // Papa Parse gives up on a title or a one-sided row, so it is shown neither.
  const divided = sample.filter((line) => USUAL.some((separator) => line.includes(separator)));
  const isDivided = divided.length > 0 && divided.length * 2 >= sample.length;
  // Tabs come from spreadsheets, and outrank whatever is in the cells, unless one is a stray.
  if (tabbed > (isDivided ? sample.length / 4 : 0)) return ["\t"];
  if (!isDivided) return unusualSeparators(sample);
  const usual = usualSeparator(divided.slice(divided.length > 2 ? 1 : 0).join("\n")) ?? MIXED;
  // The comma of `big 大きい、広い` is part of the meaning.
  return holdsForMost(sample, isSpacedPair) ? [" ", usual] : [usual];
}

/**
 * What divides a line that was typed into a list with another separator.
 * @param {string} line
 * @param {string} listed The list's.
 */
export function straySeparator(line, listed) {
  if (listed === NONE || line.includes("\n") || line.includes(listed)) return undefined;
  const inner = line.trim().slice(1, -1);
  if (!inner.includes("\t") && isSpacedPair(line)) return " ";
  return ["\t", ...USUAL].find((separator) => inner.includes(separator));
}

// A `Deck` is one version of a deck, and never changes. An edit makes another of the same lineage.
import { newId } from "../../platform/ids.js";
import { fingerprint } from "./fingerprint.js";
import { LIMITS } from "./limits.js";

/** @typedef {string | { photo: string }} Side Text, or a JPEG as a data URL. */
/** @typedef {[Side, Side]} Row */

/**
 * @typedef {object} Deck
 * @property {string} id Of this version, from its content. Addresses and saves hold it.
 * @property {string} lineage What all its versions share. It is spelled like an id.
 * @property {number} revised When this version was made, or 0 where that is unknown.
 * @property {boolean} [isPart] It has only some of a deck's rows, and is no version of it.
 * @property {string} title
 * @property {Row[]} rows
 * @property {Record<number, string>} [keys] Of the rows that have been reworded, by index. Its id ignores them.
 * @property {string[]} languages Of the fronts and the backs: a language tag, or "" to go by script.
 */

/** @typedef {Pick<Deck, "title" | "rows" | "languages">} Content */

/** @param {Side} side */
export const isText = (side) => typeof side === "string";

/** @param {Row[]} rows */
export const countPhotos = (rows) =>
  new Set(rows.flat().flatMap((side) => (isText(side) ? [] : side.photo))).size;

/** Text as a deck holds it. Text with nothing to see in it is none. @param {string} text */
export const tidy = (text) => (/[^\s\p{Cf}]/u.test(text) ? text.trim().normalize() : "");

/** @param {string} text */
export function isTooLong(text) {
  if (text.length <= LIMITS.characters) return false;
  // No character that people write takes more than sixteen code units.
  if (text.length > LIMITS.characters * 16) return true;
  return [...new Intl.Segmenter().segment(text)].length > LIMITS.characters;
}

/**
 * As many whole characters as fit both bounds.
 * @param {string} text
 * @param {number} characters
 * @param {number} units Code units.
 */
export function clipped(text, characters, units = characters * 16) {
  if (text.length <= characters) return text;
  const segments = [...new Intl.Segmenter().segment(text.slice(0, units + 2))];
  const fitting = segments.filter(({ index, segment }) => index + segment.length <= units);
  return fitting
    .slice(0, characters)
    .map(({ segment }) => segment)
    .join("");
}

/** @param {unknown} value */
const idOf = (value) => `d-${fingerprint(JSON.stringify(value))}`;

export const newLineage = () => idOf(newId());

/**
 * A deck from before there were lineages is the first of its own.
 * @param {Content & Partial<Deck>} described
 * @returns {Deck}
 */
export function versionOf({ title, rows, languages, lineage, revised = 0, isPart, keys = {} }) {
  const id = idOf([title, rows, languages, ...(isPart ? ["part"] : [])]);
  const deck = { id, lineage: lineage ?? id, revised, title, rows, languages };
  if (isPart) return { ...deck, isPart: true };
  return Object.keys(keys).length > 0 ? { ...deck, keys } : deck;
}

/**
 * A new deck, which is no version of any other.
 * @param {string} title
 * @param {Row[]} rows
 */
export const makeDeck = (title, rows, languages = ["", ""]) =>
  versionOf({ title, rows, languages, lineage: newLineage(), revised: Date.now() });

/**
 * Some of a deck's rows as a deck, which stays out of the library and has no link.
 * @param {Deck} deck
 * @param {number[]} indexes From 0.
 */
export const partOf = (deck, indexes) =>
  versionOf({ ...deck, rows: indexes.map((index) => deck.rows[index]), isPart: true });

/** A row with one side pairs with itself. @param {Row} row */
export const shortRow = ([front, back]) => (keyOf(front) === keyOf(back) ? [front] : [front, back]);

/** @param {Side} side */
const keyOf = (side) => (isText(side) ? `text ${side}` : side.photo);

/**
 * All that the engine knows of a deck: two numbers a row, equal where the sides are the same.
 * @param {{ rows: Row[] }} deck
 */
export function sidesOf({ rows }) {
  /** @type {Map<string, number>} */
  const numbers = new Map();
  return rows.flat().map((side) => {
    const number = numbers.get(keyOf(side)) ?? numbers.size;
    numbers.set(keyOf(side), number);
    return number;
  });
}

/**
 * For each row, a side that another row also has.
 * @param {Row[]} rows
 * @returns {(Side | undefined)[]}
 */
export function sharedSides(rows) {
  /** @type {Map<string, number>} */
  const counts = new Map();
  for (const key of rows.flatMap(shortRow).map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return rows.map((row) => row.find((side) => counts.get(keyOf(side)) !== 1));
}

/** Twin cards have none to learn or to get wrong. @param {Deck} deck */
export const hasWords = ({ rows }) =>
  rows.some(([front, back]) => JSON.stringify(front) !== JSON.stringify(back));

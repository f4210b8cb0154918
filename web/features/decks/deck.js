// A deck never changes. A person's deck is named by its content, so editing one makes another.
import { fingerprint } from "./fingerprint.js";
import { LIMITS } from "./limits.js";

/** @typedef {string | { photo: string }} Side Text, or a JPEG as a data URL. */
/** @typedef {[Side, Side]} Row */

/**
 * @typedef {object} Deck
 * @property {string} id
 * @property {string} title
 * @property {Row[]} rows
 * @property {string[]} languages Of the fronts and the backs: a language tag, or "" to go by script.
 */

/** @typedef {"damaged" | "newer" | "too-big" | "too-many-rows" | "too-many-photos" | "too-long"} DeckError */

const JPEG = /^data:image\/jpeg;base64,[\w+/]+=*$/;
const LANGUAGE = /^([a-z]{2,3}(-\w{2,8})?)?$/;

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
 * @param {string} title
 * @param {Row[]} rows
 * @returns {Deck}
 */
export function makeDeck(title, rows, languages = ["", ""]) {
  const id = `d-${fingerprint(JSON.stringify([title, rows, languages]))}`;
  return { id, title, rows, languages };
}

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

/** @param {any} side */
const isSide = (side) =>
  isText(side) ? tidy(side) !== "" : typeof side?.photo === "string" && JPEG.test(side.photo);

/** @param {unknown} row */
const isRow = (row) => Array.isArray(row) && [1, 2].includes(row.length) && row.every(isSide);

/** @param {unknown} tags */
const areLanguages = (tags) =>
  Array.isArray(tags) &&
  tags.length === 2 &&
  tags.every((tag) => typeof tag === "string" && LANGUAGE.test(tag));

/**
 * The deck that a link or a file describes, whole or not at all.
 * @param {any} content
 * @returns {{ deck: Deck, error?: undefined } | { deck?: undefined, error: DeckError }}
 */
export function checkedDeck({ title = "", rows, languages = ["", ""] }) {
  if (typeof title !== "string" || !Array.isArray(rows)) return { error: "damaged" };
  if (rows.length > LIMITS.rows) return { error: "too-many-rows" };
  if (rows.length === 0 || !rows.every(isRow) || !areLanguages(languages)) {
    return { error: "damaged" };
  }
  /** @param {Side} side */
  const clean = (side) => (isText(side) ? tidy(side) : { photo: side.photo });
  /** @type {Row[]} */
  const whole = rows.map(([front, back = front]) => [clean(front), clean(back)]);
  if ([title, ...whole.flat().filter(isText)].some(isTooLong)) return { error: "too-long" };
  if (countPhotos(whole) > LIMITS.photos) return { error: "too-many-photos" };
  return { deck: makeDeck(tidy(title), whole, languages) };
}

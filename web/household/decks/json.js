// A deck as plain data, for storage, links, files and other devices.
import { isCount } from "../../platform/shapes.js";
import { countPhotos, isText, isTooLong, shortRow, tidy, versionOf } from "./deck.js";
import { LIMITS } from "./limits.js";

/** @import { Deck, Row, Side } from "./deck.js" */
/** @typedef {"damaged" | "newer" | "too-big" | "too-many-rows" | "too-many-photos" | "too-long"} DeckError */

const NAME = /^[\w-]{1,40}$/;
const JPEG = /^data:image\/jpeg;base64,[\w+/]+=*$/;
const LANGUAGE = /^([a-z]{2,3}(-\w{2,8})?)?$/;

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

/** @param {unknown} name */
const isName = (name) => typeof name === "string" && NAME.test(name);

/**
 * @param {unknown} keys
 * @param {unknown[]} rows
 */
const areKeys = (keys, rows) =>
  typeof keys === "object" &&
  keys !== null &&
  Object.entries(keys).every(([index, key]) => Number(index) in rows && isName(key));

/**
 * The deck that a value describes, whole or not at all.
 * @param {any} described
 * @returns {{ deck: Deck, error?: undefined } | { deck?: undefined, error: DeckError }}
 */
export function deckFromJson(described) {
  const { title = "", rows, languages = ["", ""], keys = {} } = described ?? {};
  const { lineage, revised = 0, isPart } = described ?? {};
  if (typeof title !== "string" || !Array.isArray(rows)) return { error: "damaged" };
  if ((lineage !== undefined && !isName(lineage)) || !isCount(revised)) return { error: "damaged" };
  if (rows.length > LIMITS.rows) return { error: "too-many-rows" };
  if (rows.length === 0 || !rows.every(isRow) || !areLanguages(languages) || !areKeys(keys, rows)) {
    return { error: "damaged" };
  }
  /** @param {Side} side */
  const clean = (side) => (isText(side) ? tidy(side) : { photo: side.photo });
  /** @type {Row[]} */
  const whole = rows.map(([front, back = front]) => [clean(front), clean(back)]);
  if ([title, ...whole.flat().filter(isText)].some(isTooLong)) return { error: "too-long" };
  if (countPhotos(whole) > LIMITS.photos) return { error: "too-many-photos" };
  return {
    deck: versionOf({ title: tidy(title), rows: whole, languages, lineage, revised, isPart, keys }),
  };
}

/** @param {Deck} deck */
export const deckToJson = ({ id, lineage, revised, isPart, title, languages, rows, keys }) => ({
  ...((lineage !== id || revised > 0) && { lineage, revised }),
  ...(isPart && { isPart }),
  title,
  languages,
  rows: rows.map(shortRow),
  ...(keys && { keys }),
});

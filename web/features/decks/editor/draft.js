// A deck being made: a list as typed, the choices of how to read it, and photos. Each change
// gives a new draft, so that undoing one is going back to the last.
import { isText, isTooLong, makeDeck, tidy } from "../deck.js";
import { LIMITS } from "../limits.js";
import { readList, writeList } from "../lists/list.js";

/** @import { Deck, Row, Side } from "../deck.js" */
/** @import { List, ListRow, Reading } from "../lists/list.js" */

/**
 * @typedef {object} Draft
 * @property {string} text
 * @property {Partial<Reading>} chosen
 * @property {Row[]} photoRows They follow the list's rows.
 * @property {string[]} languages
 * @property {string} [title] Unless the list's title line is to be it.
 * @property {string} [edited] The deck in the library that this will replace.
 */

/** @typedef {{ sides: Row, problem?: ListRow["problem"], unused?: string }} DraftRow */

/** @type {Draft} */
export const BLANK = { text: "", chosen: {}, photoRows: [], languages: ["", ""] };

/**
 * @param {Deck} deck
 * @returns {Draft}
 */
export function draftOf({ title, rows, languages }) {
  const textRows = rows.flatMap((sides) => (sides.every(isText) ? { sides } : []));
  const photoRows = rows.filter((sides) => !sides.every(isText));
  return { ...(textRows.length > 0 ? writeList(textRows) : BLANK), title, photoRows, languages };
}

/** @param {Row} sides @returns {DraftRow} */
const photoRow = (sides) => ({
  sides,
  problem: sides.filter(isText).some(isTooLong) ? "too-long" : undefined,
});

/** Everything that the editor shows of a draft. @param {Draft} draft */
export function previewOf(draft) {
  const list = readList(draft.text, draft.chosen);
  const titleLine = (list.reading.title && list.titles[0]) || "";
  const title = draft.title ?? [...titleLine].slice(0, LIMITS.characters).join("");
  /** @type {DraftRow[]} */
  const rows = [...list.rows, ...draft.photoRows.map(photoRow)];
  const usable = rows.filter(({ problem }) => !problem).map(({ sides }) => sides);
  const error = list.error ?? (usable.length > LIMITS.rows ? "too-many-rows" : undefined);
  const deck = makeDeck(tidy(title), error ? [] : usable, draft.languages);
  return { list, title, rows, deck, error };
}

/**
 * Choices of how to read one list are dropped when another takes its place.
 * @param {Draft} draft
 * @param {string} text
 * @returns {Draft}
 */
export function withText(draft, text) {
  const [before, after] = [draft.text, text].map((list) => list.trim().split("\n"));
  const isSameList = before[0] === after[0] || before.at(-1) === after.at(-1);
  return { ...draft, text, chosen: isSameList ? draft.chosen : {} };
}

/**
 * Corrects a row of the preview. For one of the list's, the list is written again.
 * @param {Draft} draft
 * @param {number} index
 * @param {Side[]} sides An empty one takes the other's place. With none, the row is removed.
 * @returns {Draft}
 */
export function withRow(draft, index, sides) {
  const { list, title } = previewOf(draft);
  const [front, back = front] = sides
    .map((side) => (isText(side) ? tidy(side) : side))
    .filter(Boolean);
  /** @type {Row[]} */
  const rows = front ? [[front, back]] : [];
  if (index >= list.rows.length) {
    return { ...draft, photoRows: draft.photoRows.toSpliced(index - list.rows.length, 1, ...rows) };
  }
  const corrected = rows.map((row) => ({
    sides: /** @type {[string, string]} */ (row),
    unused: "",
  }));
  const written = writeList(list.rows.toSpliced(index, 1, ...corrected), list.reading.separator);
  return { ...draft, ...written, title: title || draft.title };
}

// A deck being made or edited: a list as typed, and photos. Each change gives a new draft, so that
// undoing one is going back to the last.
import {
  clipped,
  isText,
  isTooLong,
  LIMITS,
  newLineage,
  tidy,
  titleOf,
  versionOf,
} from "../../../household/decks/index.js";
import { listMark } from "../../../household/decks/storage/index.js";
import { BLANK_LIST, listOfRows, readAs, readList } from "../lists/list.js";
import { carriedBy, keysFor } from "./rewording.js";

/** @import { Deck, Draft, Origin, Row } from "../../../household/decks/index.js" */

/** @returns {Draft} */
export const blankDraft = () => ({
  list: BLANK_LIST,
  photoRows: [],
  languages: ["", ""],
  lineage: newLineage(),
  revised: Date.now(),
});

/**
 * @param {Deck} deck
 * @param {Partial<Origin>} [place] In the library.
 * @returns {Draft}
 */
export function draftOfDeck(deck, place) {
  const { id, lineage, revised, title, rows, languages } = deck;
  const list = listOfRows(rows.flatMap((row) => (row.every(isText) ? [row] : [])));
  const photoRows = rows.filter((row) => !row.every(isText));
  const origin = { id, revised, name: titleOf(deck), isEdited: false, ...place };
  return { list, photoRows, languages, title, lineage, revised, origin, carried: carriedBy(deck) };
}

/**
 * With the list as it was typed, as long as that still reads as the deck. Saving it answered its questions.
 * @param {import("../../../household/decks/index.js").Entry} entry
 */
export function draftOfEntry({ deck, list }) {
  const plain = draftOfDeck(deck, { isEdited: true, listMark: listMark(list) });
  const typed = list && readAs(list, readList(plain.list).pairs);
  return typed ? { ...plain, list: typed } : plain;
}

/** The id of the version that a draft will replace. @param {Draft} draft */
export const editedBy = ({ origin }) => (origin?.isEdited ? origin.id : undefined);

/** @param {Draft} draft */
export const isEdit = (draft) => editedBy(draft) !== undefined;

/** Whether all that it holds is still in the file that it came from. @param {Draft} draft */
export function isAsOpened({ list, photoRows, title, revised, origin }) {
  if (origin) return !origin.isEdited && revised === origin.revised;
  return (list.file ?? list.sheets) !== undefined && photoRows.length === 0 && !title;
}

/** @param {Draft} draft */
export const isEmpty = ({ list, photoRows, title }) =>
  !list.text && photoRows.length === 0 && !title;

/**
 * @param {Draft} draft
 * @returns {Row[]}
 */
export const rowsOf = ({ list, photoRows }) => [...readList(list).pairs, ...photoRows];

/** @param {Draft} draft */
function makePreview(draft) {
  const {
    list,
    photoRows,
    languages,
    lineage,
    revised,
    origin,
    carried = {},
    title: typed,
  } = draft;
  const sheet = readList(list);
  const title = typed ?? clipped(sheet.title, LIMITS.characters);
  const rows = rowsOf(draft);
  const isOverlong = [title, ...photoRows.flat().filter(isText)].some(isTooLong);
  /** @type {typeof sheet.error | "too-long" | "too-many-pairs"} */
  const error =
    sheet.error ??
    (rows.length > LIMITS.rows ? "too-many-pairs" : isOverlong ? "too-long" : undefined);
  const deck = versionOf({
    title: tidy(title),
    rows: error ? [] : rows,
    keys: error ? undefined : keysFor(rows, carried),
    languages,
    lineage,
    revised,
  });
  // What has come back to where it began has the same link.
  if (deck.id === origin?.id) deck.revised = origin.revised;
  return { title, deck, error, unusable: sheet.unusable };
}

/** @type {WeakMap<Draft, ReturnType<typeof makePreview>>} */
const previews = new WeakMap();

/** The deck that a draft would make, and what stands in its way. @param {Draft} draft */
export function previewOf(draft) {
  const preview = previews.get(draft) ?? makePreview(draft);
  previews.set(draft, preview);
  return preview;
}

/** One that has no rows yet goes by its first line. @param {Draft} draft */
export function nameOfDraft(draft) {
  if (draft.origin?.isEdited) return draft.origin.name;
  const { deck } = previewOf(draft);
  const [line] = draft.list.text.trim().slice(0, LIMITS.characters).split("\n");
  return titleOf(deck.rows.length > 0 ? deck : { ...deck, rows: [[line, line]] });
}

/**
 * Whether one text is the other worked on, and not another list in its place.
 * @param {string} before
 * @param {string} after
 */
export function isSameList(before, after) {
  if (after.startsWith(before.trim())) return true;
  const [old, next] = [before, after].map(
    (text) => new Set(text.split("\n", LIMITS.rows).filter(Boolean)),
  );
  const shared = [...next].filter((line) => old.has(line)).length;
  return shared > 0 && shared * 2 >= Math.min(old.size, next.size);
}

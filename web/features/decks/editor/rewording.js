// Follows rows through the editor, so that what was learnt of one outlasts a change to its words.
import { keyOfRow, rowKeys } from "../../../household/decks/index.js";

/** @import { Deck, Draft, Row } from "../../../household/decks/index.js" */

/** @typedef {NonNullable<Draft["carried"]>} Carried */

/**
 * @param {Deck} deck
 * @returns {Carried}
 */
export const carriedBy = ({ rows, keys = {} }) =>
  Object.fromEntries(Object.entries(keys).map(([index, key]) => [keyOfRow(rows[+index]), key]));

/**
 * As a deck holds them.
 * @param {Row[]} rows
 * @param {Carried} carried
 */
export function keysFor(rows, carried) {
  if (Object.keys(carried).length === 0) return undefined;
  const keys = rows.map((row, index) => [index, carried[keyOfRow(row)]]);
  return Object.fromEntries(keys.filter(([, key]) => key));
}

/**
 * The rows that the other list lacks, by how far each is below the last row that both have.
 * @param {Row[]} rows
 * @param {Row[]} others
 */
function changedByPlace(rows, others) {
  const shared = new Set(others.map(keyOfRow));
  /** @type {Map<string, Row>} */
  const changed = new Map();
  let [anchor, distance] = ["", 0];
  for (const row of rows) {
    if (shared.has(keyOfRow(row))) [anchor, distance] = [keyOfRow(row), 0];
    else changed.set(`${anchor} ${++distance}`, row);
  }
  return changed;
}

/**
 * @param {Row} row
 * @param {Row} other
 */
const shareASide = (row, other) =>
  row.some((side) => other.some((its) => JSON.stringify(its) === JSON.stringify(side)));

/**
 * A row that changes where it stands is the same row, for as long as it has one of its saved sides.
 * One that is deleted passes nothing on, however like it a later one is.
 * @param {Carried} carried
 * @param {Deck} saved The version that is being edited.
 * @param {Row[]} before
 * @param {Row[]} after One change later.
 * @returns {Carried}
 */
export function carriedThrough(carried, saved, before, after) {
  const savedRows = new Map(rowKeys(saved).map((key, index) => [key, saved.rows[index]]));
  const unchanged = new Set(saved.rows.map(keyOfRow));
  const gone = changedByPlace(before, after);
  const next = { ...carried };
  for (const [place, row] of changedByPlace(after, before)) {
    const earlier = gone.get(place);
    if (!earlier) continue;
    const [was, is] = [keyOfRow(earlier), keyOfRow(row)];
    const key = carried[was] ?? was;
    const original = savedRows.get(key);
    if (!unchanged.has(was)) delete next[was];
    if (original && !unchanged.has(is) && shareASide(original, row)) next[is] = key;
  }
  return next;
}

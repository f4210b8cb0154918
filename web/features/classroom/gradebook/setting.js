// Making an assignment of a deck, and mending its words afterwards.
import {
  isBuiltIn,
  makeDeck,
  pairsThatFit,
  rowKeys,
  titleOf,
  versionOf,
} from "../../../household/decks/index.js";
import { LIMITS } from "../limits.js";
import { mended, roundsOf } from "../paper.js";
import { MOST_PAIRS } from "../terms.js";

/** @import { SetWork } from "../../../household/classes/index.js" */
/** @import { Deck, Row } from "../../../household/decks/index.js" */

/**
 * @param {Deck} whole
 * @param {{ name: string, from: number, to: number, isFaceUp: boolean, relay: string }} asked Rows from 1.
 * @returns {SetWork | undefined} Undefined if those rows make no game.
 */
export function setWorkOf(whole, { name, from, to, isFaceUp, relay }) {
  const rows = whole.rows.slice(from - 1, to);
  const count = to - from + 1;
  if (from < 1 || count < 2 || count !== rows.length || count > LIMITS.words) return undefined;
  // A link carries its deck. As a version of the whole one, a part would take its place in a library.
  const isAsItIs = isBuiltIn(whole.id) || (count === whole.rows.length && name === titleOf(whole));
  const deck = isAsItIs ? whole : makeDeck(name, rows, whole.languages);
  const size = pairsThatFit(rows, MOST_PAIRS);
  const terms = { deck: deck.id, isFaceUp, first: isAsItIs ? from : 1, count, size, relay };
  const set = mended({ terms, deck }, deck);
  return roundsOf(set).length > 0 ? set : undefined;
}

/**
 * @param {SetWork} set
 * @param {Map<number, Row>} changes By index.
 * @returns {SetWork | undefined} Undefined if the words would make no game.
 */
export function withRowsMended(set, changes) {
  const { deck } = set;
  const keys = rowKeys(deck);
  const next = versionOf({
    ...deck,
    rows: deck.rows.map((row, index) => changes.get(index) ?? row),
    keys: { ...deck.keys, ...Object.fromEntries([...changes.keys()].map((at) => [at, keys[at]])) },
    revised: Math.max(Date.now(), deck.revised + 1),
  });
  const after = mended(set, next);
  const isSound = roundsOf(after).length > 0 && (after.terms.edition ?? 0) <= LIMITS.editions;
  return isSound ? after : undefined;
}

// An assignment as the engine knows it, through any mending of its words.
import { Engine } from "../../engine/index.js";
import { sidesBySense, sidesOf } from "../../household/decks/index.js";

/** @import { SetWork, Terms } from "../../household/classes/index.js" */
/** @import { Deck } from "../../household/decks/index.js" */

/** From 1. @param {Terms} terms */
export const rowsOf = ({ first, count }) => Array.from({ length: count }, (_, row) => first + row);

/** None, if the terms make no game of the deck. @param {SetWork} set */
export function roundsOf({ terms, deck }) {
  // Released links have no edition, and keep apart only rows with the very same side.
  const sides = terms.edition ? sidesBySense(deck) : sidesOf(deck);
  const rounds = Engine.rounds(sides, rowsOf(terms), terms.size);
  return Array.isArray(rounds) ? rounds : [];
}

/** @param {SetWork} set @returns {import("../../engine/class-work.js").Paper} */
export function paperOf(set) {
  const { deck, isFaceUp, first, count, edition = 0 } = set.terms;
  const earlier = Array.from({ length: edition }, (_, number) => set.earlier?.[number] ?? []);
  const query = `players=human&deck=${deck}&faceup=${isFaceUp ? "yes" : "no"}`;
  return { query, first, count, editions: [...earlier, roundsOf(set)] };
}

/**
 * With these words in place of its own, and no two that mean the same in one round.
 * @param {SetWork} set
 * @param {Deck} deck It has the same rows, in the same order.
 * @returns {SetWork}
 */
export function mended(set, deck) {
  const { editions } = paperOf(set);
  const same = { terms: { ...set.terms, deck: deck.id }, deck, earlier: set.earlier };
  const next = { terms: { ...same.terms, edition: editions.length }, deck, earlier: editions };
  const before = JSON.stringify(editions.at(-1));
  return [same, next].every((one) => JSON.stringify(roundsOf(one)) === before) ? same : next;
}

/**
 * What a device keeps once it has seen a link. An old link does not undo a mend.
 * @param {SetWork} kept
 * @param {SetWork} linked
 * @returns {SetWork}
 */
export function latestOf(kept, linked) {
  const isLater = linked.deck.revised > kept.deck.revised;
  const { terms, deck } = isLater ? linked : kept;
  const [own, others] = [kept, linked].map((set) => paperOf(set).editions);
  const earlier = Array.from({ length: terms.edition ?? 0 }, (_, number) =>
    own[number]?.length ? own[number] : (others[number] ?? []),
  );
  return { terms, deck, earlier };
}

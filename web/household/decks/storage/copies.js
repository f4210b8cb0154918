// The versions that have been dealt, by their ids.
import { deckCopies } from "./collections.js";
import { atHand } from "./in-use.js";
import { keepPhotos, pack, unpack } from "./packing.js";

/** @import { Deck } from "../deck.js" */

/**
 * @param {Deck} deck
 * @returns {Promise<boolean>} Whether it is stored yet.
 */
export async function keepCopy(deck) {
  atHand.set(deck.id, deck);
  const { packed, photos } = pack(deck);
  return (await Promise.all([deckCopies.put(packed), keepPhotos(photos)])).every(Boolean);
}

/** @param {string} id */
export async function findCopy(id) {
  if (atHand.has(id)) return atHand.get(id);
  const [copy] = await deckCopies.all(`${id}/`);
  return copy && unpack(copy);
}

// Another tab may have deleted any of them.
deckCopies.onChange((isFromOtherTab) => isFromOtherTab && atHand.clear());

// Finding and keeping decks, whether built in, in the library or only dealt. A read rejects if storage fails.
import { isBuiltIn, loadBuiltIn } from "./built-in/index.js";
import { findCopy, keepCopy } from "./storage/copies.js";
import { currentOf, libraryEntries, receiveInLibrary, saveToLibrary } from "./storage/library.js";

/** @import { Deck } from "./deck.js" */

/**
 * Exactly one version.
 * @param {string} id
 * @returns {Promise<Deck | null>}
 */
export async function findDeck(id) {
  const deck = (await loadBuiltIn(id)) ?? (await findCopy(id)) ?? (await currentOf(id));
  return deck?.id === id ? deck : null;
}

/**
 * The version that the library has in place of this one, or else this one.
 * @param {Deck | string} version A deck, or its id.
 * @returns {Promise<Deck | null>}
 */
export async function newestOf(version) {
  const deck = typeof version === "string" ? await findDeck(version) : version;
  if (deck && isBuiltIn(deck.id)) return deck;
  return (await currentOf(deck?.id ?? `${version}`, deck?.lineage)) ?? deck;
}

/**
 * @param {string} lineage
 * @returns {Promise<Deck | null>}
 */
export const deckOf = async (lineage) =>
  (await loadBuiltIn(lineage)) ?? (await libraryEntries(lineage)).at(0)?.deck ?? null;

/** The latest first. */
export const libraryDecks = async () => (await libraryEntries()).map(({ deck }) => deck);

/**
 * Makes a version findable by its id, without putting it in the library.
 * @param {Deck} deck
 * @returns {Promise<boolean>} Whether it is stored yet.
 */
export const keepDeck = async (deck) => isBuiltIn(deck.id) || keepCopy(deck);

/** Puts a deck in the library as its link does. @param {Deck} deck */
export async function receiveDeck(deck) {
  if (deck.isPart || isBuiltIn(deck.id)) return "known";
  const { outcome, isStored } = await receiveInLibrary(deck);
  return isStored ? outcome : "failed";
}

/** Puts a deck in the library as the person's own. Resolves to whether it is stored yet. @param {Deck} deck */
export const addDeck = async (deck) => (await saveToLibrary({ deck, isOwn: true })).isStored;

// Finding and keeping decks, whether built in, in the library or only dealt.
import { isBuiltIn, loadBuiltIn } from "./built-in/index.js";
import { findCopy, keepCopy } from "./storage/copies.js";
import { entryOf } from "./storage/entry.js";
import { libraryEntries, receiveInLibrary, saveToLibrary } from "./storage/library.js";

/** @import { Deck } from "./deck.js" */

/**
 * Exactly one version.
 * @param {string} id
 * @returns {Promise<Deck | null>}
 */
export const findDeck = async (id) =>
  (await loadBuiltIn(id)) ??
  (await findCopy(id)) ??
  (await libraryDecks()).find((deck) => deck.id === id) ??
  null;

/**
 * The version that the library has in place of this one, or else this one.
 * @param {Deck | string} version A deck, or its id.
 * @returns {Promise<Deck | null>}
 */
export async function newestOf(version) {
  const deck = typeof version === "string" ? await findDeck(version) : version;
  if (deck && isBuiltIn(deck.id)) return deck;
  return entryOf(await libraryEntries(), deck?.id ?? `${version}`, deck?.lineage)?.deck ?? deck;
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
 * @returns {Promise<boolean>} Whether a later visit will find it.
 */
export const keepDeck = async (deck) => isBuiltIn(deck.id) || keepCopy(deck);

/** Puts a deck in the library as its link does. @param {Deck} deck */
export async function receiveDeck(deck) {
  if (deck.isPart || isBuiltIn(deck.id)) return "known";
  return (await receiveInLibrary(deck))?.outcome ?? "failed";
}

/** Puts a deck in the library as the person's own. @param {Deck} deck */
export const addDeck = async (deck) => (await saveToLibrary({ deck, isOwn: true })) !== undefined;

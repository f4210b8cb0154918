// Finding and keeping decks, whether built in, in the library or only dealt. A read rejects if storage fails.
import { isBuiltIn, loadBuiltIn } from "./built-in/index.js";

/** @import { Deck } from "./deck.js" */

/** The first card of a deck's link does not wait for the database. */
const storage = () => import("./storage/index.js");

/**
 * Exactly one version.
 * @param {string} id
 * @returns {Promise<Deck | null>}
 */
export async function findDeck(id) {
  if (isBuiltIn(id)) return (await loadBuiltIn(id)) ?? null;
  const { findCopy, currentOf } = await storage();
  const deck = (await findCopy(id)) ?? (await currentOf(id));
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
  const { currentOf } = await storage();
  return (await currentOf(deck?.id ?? `${version}`, deck?.lineage)) ?? deck;
}

/**
 * @param {string} lineage
 * @returns {Promise<Deck | null>}
 */
export const deckOf = async (lineage) =>
  (await loadBuiltIn(lineage)) ?? (await libraryDecks(lineage)).at(0) ?? null;

/** The latest first. @param {string} [lineage] To read only those of one. */
export async function libraryDecks(lineage) {
  const { libraryEntries } = await storage();
  return (await libraryEntries(lineage)).map(({ deck }) => deck);
}

/**
 * Makes a version findable by its id, without putting it in the library.
 * @param {Deck} deck
 * @returns {Promise<boolean>} Whether it is stored yet.
 */
export const keepDeck = async (deck) => isBuiltIn(deck.id) || (await storage()).keepCopy(deck);

/** Puts a deck in the library as its link does. @param {Deck} deck */
export async function receiveDeck(deck) {
  if (deck.isPart || isBuiltIn(deck.id)) return "known";
  const { outcome, isStored } = await (await storage()).receiveInLibrary(deck);
  return isStored ? outcome : "failed";
}

/** Puts a deck in the library as the person's own. Resolves to whether it is stored yet. @param {Deck} deck */
export async function addDeck(deck) {
  const { saveToLibrary } = await storage();
  return (await saveToLibrary({ deck, isOwn: true })).isStored;
}

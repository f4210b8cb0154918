// Decks in the browser. The library's entries can be edited and deleted, so a game keeps its own
// copy of its deck, for Continue and the review.
import { askToPersist, database } from "../../platform/database.js";
import { builtInDeck } from "./built-in/index.js";
import { countPhotos } from "./deck.js";
import { deckFromJson } from "./json.js";

/** @import { Deck } from "./deck.js" */
/** @typedef {{ id: string, at: number, deck: Deck }} Entry Under its deck's id. */

const DAY_MS = 24 * 60 * 60_000;

/** This visit's decks, which play even where storage is blocked. @type {Map<string, Deck>} */
const atHand = new Map();

/**
 * @template T
 * @param {(opened: import("idb").IDBPDatabase) => Promise<T>} use
 * @returns {Promise<T | undefined>} Undefined if storage is blocked or full.
 */
export const withDatabase = (use) =>
  database()
    .then(use)
    .catch(() => undefined);

/** @returns {Promise<Entry[]>} The latest first. */
export async function libraryEntries() {
  const entries = (await withDatabase((opened) => opened.getAll("library"))) ?? [];
  return entries.sort((a, b) => b.at - a.at);
}

/**
 * @param {Entry} entry
 * @returns {Promise<boolean>} Whether it was stored.
 */
export async function putEntry(entry) {
  const stored = await withDatabase((opened) => opened.put("library", entry));
  if (stored) askToPersist();
  return stored !== undefined;
}

/**
 * Stores a deck in place of the entry that it was edited from, and never twice.
 * @param {Deck} deck
 * @param {string} [edited]
 */
export async function saveToLibrary(deck, edited) {
  const stored = await putEntry({ id: deck.id, at: Date.now(), deck });
  if (stored && edited && edited !== deck.id) await removeEntry(edited);
  return stored;
}

/** @param {string} id */
export const removeEntry = (id) => withDatabase((opened) => opened.delete("library", id));

/** @param {string} id */
export const isInLibrary = async (id) =>
  (await withDatabase((opened) => opened.getKey("library", id))) !== undefined;

/**
 * @param {Deck} deck One that a game is dealt from.
 * @returns {Promise<boolean>} Whether a later visit will find it.
 */
export async function keepDeck(deck) {
  if (builtInDeck(deck.id)) return true;
  atHand.set(deck.id, deck);
  const copy = { ...deck, at: Date.now() };
  return (await withDatabase((opened) => opened.put("decks", copy))) !== undefined;
}

/**
 * @param {string} id
 * @returns {Promise<Deck | null>}
 */
export async function findDeck(id) {
  const known = builtInDeck(id) ?? atHand.get(id);
  if (known) return known;
  const stored = await withDatabase(
    async (opened) => (await opened.get("decks", id)) ?? (await opened.get("library", id))?.deck,
  );
  const { deck } = deckFromJson(stored ?? {});
  return deck?.id === id ? deck : null;
}

/**
 * Frees the room of photos that no saved game or replay shows. A copy under a day old stays,
 * since another tab may have dealt it and not yet saved.
 * @param {Set<string>} inUse
 */
export const dropUnusedPhotos = (inUse) =>
  withDatabase(async (opened) => {
    for (const id of await opened.getAllKeys("decks")) {
      if (inUse.has(`${id}`)) continue;
      const { at, rows } = await opened.get("decks", id);
      if (rows && Date.now() - at > DAY_MS && countPhotos(rows) > 0)
        await opened.delete("decks", id);
    }
  });

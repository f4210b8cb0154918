// Versions by their ids. The library's decks get edited and deleted, so a game keeps a copy of its
// own, for Continue and the review.
import { countPhotos } from "../deck.js";
import { deckFromJson } from "../json.js";
import { withDatabase } from "./database.js";

/** @import { Deck } from "../deck.js" */

const DAY_MS = 24 * 60 * 60_000;

/** This visit's decks, which play even where storage is blocked. @type {Map<string, Deck>} */
const atHand = new Map();

/**
 * @param {Deck} deck
 * @returns {Promise<boolean>} Whether a later visit will find it.
 */
export async function keepCopy(deck) {
  atHand.set(deck.id, deck);
  const copy = { ...deck, at: Date.now() };
  return (await withDatabase((opened) => opened.put("decks", copy))) !== undefined;
}

/** @param {string} id */
export async function findCopy(id) {
  if (atHand.has(id)) return atHand.get(id);
  const { deck } = deckFromJson(await withDatabase((opened) => opened.get("decks", id)));
  return deck?.id === id ? deck : undefined;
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

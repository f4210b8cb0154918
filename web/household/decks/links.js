// Links to decks. Each deck is packed once.
import { linkTo } from "../../platform/address.js";
import { language, words } from "../../words/language.js";
import { isBuiltIn } from "./built-in/index.js";
import { decodeDeck, encodeDeck, plainPayload } from "./payload.js";

/** @import { Deck } from "./deck.js" */

/** @type {WeakMap<Deck, Promise<string | null>>} */
const payloads = new WeakMap();

/** Null if it is built in, is a part, has photos, or is too big for a link. @param {Deck} deck */
export async function payloadOf(deck) {
  if (deck.isPart || isBuiltIn(deck.id)) return null;
  const payload = payloads.get(deck) ?? encodeDeck(deck);
  payloads.set(deck, payload);
  return payload;
}

/**
 * @param {Deck} deck
 * @param {string} query
 * @returns {Promise<string | null>} Null if no link can carry the deck.
 */
export async function linkToDeck(deck, query) {
  const payload = await payloadOf(deck);
  if (!payload && !isBuiltIn(deck.id)) return null;
  return linkTo(language === "ja" ? query : `${query}&lang=${language}`, { deck: payload });
}

/**
 * @param {string} payload
 * @returns {Promise<{ deck: Deck, error?: undefined } | { deck?: undefined, error: () => string }>}
 */
export async function deckOfLink(payload) {
  const { deck, error } = await decodeDeck(payload);
  if (!deck) return { error: () => words.decks.linkErrors[error] };
  // The first card does not wait for the deck to be packed again.
  payloads.set(deck, Promise.resolve(plainPayload(payload)));
  return { deck };
}

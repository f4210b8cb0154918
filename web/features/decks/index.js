// What the rest of the page asks of decks.
import { words } from "../../words/language.js";
import { BUILT_IN, builtInDeck } from "./built-in/index.js";
import { libraryDecks } from "./find.js";
import { decodeDeck, encodeDeck } from "./link.js";

/** @typedef {import("./deck.js").Deck} Deck */

export { isText, makeDeck, partOf, sidesOf } from "./deck.js";
export { facesOf } from "./faces/faces.js";
export {
  addDeck,
  deckOf,
  findDeck,
  keepDeck,
  libraryDecks,
  newestOf,
  receiveDeck,
} from "./find.js";
export { fingerprint } from "./fingerprint.js";
export { deckFromJson, deckToJson } from "./json.js";
export { sideName, titleOf } from "./names.js";

/** @returns {Promise<Deck[]>} A person's own decks, the latest first, and then the built-in ones. */
export const listDecks = async () => [...(await libraryDecks()), ...BUILT_IN];

/**
 * @param {string} payload
 * @returns {Promise<{ deck: Deck, error?: undefined } | { deck?: undefined, error: () => string }>}
 */
export async function deckOfLink(payload) {
  const { deck, error } = await decodeDeck(payload);
  return deck ? { deck } : { error: () => words.decks.linkErrors[error] };
}

/**
 * @param {Deck} deck
 * @returns {Promise<string | null>} Null if it is built in, has photos, or is too big for a link.
 */
export const payloadOf = async (deck) =>
  deck.isPart || builtInDeck(deck.id) ? null : encodeDeck(deck);

export const isBuiltIn = (/** @type {string} */ id) => !!builtInDeck(id);
export { cardsFor } from "./cards.js";

/** @type {import("../../table/index.js").Feature["readLink"]} */
export async function readLink({ fragment }) {
  if (!fragment.has("deck")) return;
  const { deck, error } = await deckOfLink(`${fragment.get("deck")}`);
  return error ?? { deck };
}

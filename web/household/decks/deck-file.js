// The file that holds any deck, photos included. docs/formats.md describes it.
import { deckFromJson, deckToJson } from "./json.js";

const FORMAT = "shinkei-suijaku-deck";
const VERSION = 1;

/** @param {import("./deck.js").Deck} deck */
export const writeDeckFile = (deck) =>
  JSON.stringify({ format: FORMAT, version: VERSION, ...deckToJson(deck) });

/**
 * @param {string} text
 * @returns {ReturnType<typeof deckFromJson> | { deck?: undefined, error: "not-a-deck" }}
 */
export function readDeckFile(text) {
  let content;
  try {
    content = JSON.parse(text);
  } catch {
    return { error: text.includes(FORMAT) ? "damaged" : "not-a-deck" };
  }
  if (content?.format !== FORMAT) return { error: "not-a-deck" };
  if (content.version === VERSION) return deckFromJson({ ...content, isPart: false });
  return { error: content.version > VERSION ? "newer" : "damaged" };
}

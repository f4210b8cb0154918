// The file that holds any deck, photos included. docs/decks.md describes it.
import { checkedDeck, shortRow } from "./deck.js";

const FORMAT = "shinkei-suijaku-deck";
const VERSION = 1;

/** @param {import("./deck.js").Deck} deck */
export const writeDeckFile = ({ title, languages, rows }) =>
  JSON.stringify({ format: FORMAT, version: VERSION, title, languages, rows: rows.map(shortRow) });

/**
 * @param {string} text
 * @returns {ReturnType<typeof checkedDeck> | { deck?: undefined, error: "not-a-deck" }}
 */
export function readDeckFile(text) {
  let content;
  try {
    content = JSON.parse(text);
  } catch {
    return { error: text.includes(FORMAT) ? "damaged" : "not-a-deck" };
  }
  if (content?.format !== FORMAT) return { error: "not-a-deck" };
  if (content.version === VERSION) return checkedDeck(content);
  return { error: content.version > VERSION ? "newer" : "damaged" };
}

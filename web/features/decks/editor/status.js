// What the editor says of a draft, and of saving it.
import { words } from "../../../words/language.js";
import { isolated } from "../../../words/phrases.js";
import { titleOf } from "../names.js";
import { previewOf } from "./draft.js";

/** @import { Draft } from "./draft.js" */

const MOST_NAMED = 10;

/** @param {number[]} rows */
const named = (rows) =>
  rows.slice(0, MOST_NAMED).join(words.comma) + (rows.length > MOST_NAMED ? "…" : "");

/** @param {NonNullable<ReturnType<typeof previewOf>["error"]>} error */
export const errorText = (error) =>
  error === "too-long" ? words.decks.fileErrors[error] : words.lists.errors[error];

/**
 * @param {Draft} draft
 * @param {boolean} isPlayable
 */
export function statusText(draft, isPlayable) {
  const said = words.decks;
  const { deck, error, unusable, isInDoubt } = previewOf(draft);
  if (error) return errorText(error);
  if (deck.rows.length + unusable.length === 0 && !draft.list.text.trim()) return said.noRows;
  const count = (isInDoubt ? said.readSoFar : said.ready)(deck.rows.length);
  const left = unusable.length > 0 ? ` ${said.unusable(named(unusable))}` : "";
  return (isPlayable ? count : said.tooShort) + left;
}

/**
 * @param {Draft} draft
 * @param {{ outcome: import("../storage/entry.js").Placing["outcome"], deck: import("../deck.js").Deck }} saved
 */
export function savedText(draft, { outcome, deck }) {
  const said = words.decks;
  const { unusable } = previewOf(draft);
  const left = unusable.length > 0 ? ` ${said.leftInList(named(unusable))}` : "";
  return said.saved[outcome](isolated(titleOf(deck))) + left;
}

// What the editor says of a draft, and of saving it.

import { titleOf } from "../../../household/decks/index.js";
import { words } from "../../../words/language.js";
import { isolated } from "../../../words/phrases.js";
import { readList } from "../lists/list.js";
import { previewOf } from "./draft.js";

/** @import { Draft, Placed } from "../../../household/decks/index.js" */

const MOST_NAMED = 10;

/** @param {number[]} rows */
const named = (rows) =>
  rows.slice(0, MOST_NAMED).join(words.comma) + (rows.length > MOST_NAMED ? "…" : "");

/** Why a draft makes no game. @param {Draft} draft */
export function obstacleText(draft) {
  const { error } = previewOf(draft);
  if (error === "too-long") return words.decks.fileErrors[error];
  if (error === "too-many-pairs") return words.decks.fileErrors["too-many-rows"];
  if (error) return words.lists.errors[error];
  return isInDoubt(draft) ? words.lists.ask.first : words.decks.tooShort;
}

/** Whether a question is open. No deck is saved or linked to until it is answered. @param {Draft} draft */
export const isInDoubt = ({ list }) => readList(list).doubts.length > 0;

/**
 * @param {Draft} draft
 * @param {boolean} isPlayable
 */
export function statusText(draft, isPlayable) {
  const said = words.decks;
  const { deck, error, unusable } = previewOf(draft);
  if (error) return obstacleText(draft);
  if (deck.rows.length === 0 && !draft.list.text.trim()) return said.noRows;
  if (isInDoubt(draft)) return "";
  const left = unusable.length > 0 ? ` ${said.unusable(named(unusable))}` : "";
  return (isPlayable ? said.ready(deck.rows.length) : said.tooShort) + left;
}

/**
 * @param {Draft} draft
 * @param {Pick<Placed, "outcome" | "deck">} saved
 */
export function savedText(draft, { outcome, deck }) {
  const said = words.decks;
  const { unusable } = previewOf(draft);
  const left = unusable.length > 0 ? ` ${said.leftInList(named(unusable))}` : "";
  return said.saved[outcome](isolated(titleOf(deck))) + left;
}

// The table before a pupil has begun. It keeps the assignment's link, and any tap leads to the work.

import { queryWith } from "../../../household/decks/index.js";
import { words } from "../../../words/language.js";
import { fragmentFor } from "./play.js";

/** @import { Host, Table } from "../../../table/index.js" */
/** @typedef {Pick<import("./homework.js").Work, "teacher" | "terms">} Assignment */
/** @typedef {{ feature: "classroom", assignment: Assignment }} Door */

/**
 * @param {Table} table
 * @param {import("../../../household/decks/index.js").Deck} deck
 * @param {Assignment} assignment
 */
export function waitAtDoor(table, deck, assignment) {
  /** @type {Door} */
  const activity = { feature: "classroom", assignment };
  return table.deal({ query: queryWith(deck, "players=human") ?? "", deck, activity });
}

/**
 * @param {Table} table
 * @param {Door} door
 * @param {() => void} enter
 * @returns {Host}
 */
export const hostDoor = (table, { assignment }, enter) => ({
  status: () => words.classroom.title,
  offer: () => ({ label: words.classroom.start, take: enter }),
  pick: () => void enter(),
  reset: enter,
  fragment: fragmentFor(table, assignment),
  isUnsaved: true,
});

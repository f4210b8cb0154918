// Which results stand together.
import { Engine } from "../../engine/index.js";

/** @import { Result } from "../games.js" */

/** Whose game it is, if it is one person's alone. @param {Pick<Result, "seats">} result */
export const soloistOf = ({ seats }) => (seats?.length === 1 ? seats[0].person : null);

/** @type {Map<string, string>} */
const groupsOfDecks = new Map();

/**
 * Each daily deal stands apart from other games of its setup, and a deck's versions stand together.
 * @param {Result} result
 */
export function groupOf({ setup, daily, relaxed, lineage }) {
  if (daily) return relaxed ? "relaxed" : "daily";
  if (!lineage) return `?${setup}`;
  const key = `${lineage} ${setup}`;
  if (!groupsOfDecks.has(key)) {
    const first = Engine.check(`${Engine.edit(setup, "deck", lineage)}`).setup;
    groupsOfDecks.set(key, `?${first?.recordsQuery ?? setup}`);
  }
  return `${groupsOfDecks.get(key)}`;
}

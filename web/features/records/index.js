// What has been played: results by setup, recent games to review, and unfinished ones to go on with.
import { words } from "../../words/language.js";
import { openUnfinished, otherGames } from "./games.js";
import { remarksOn } from "./remarks.js";

/** @import { Hooks, MenuEntry } from "../../table/index.js" */

/** @type {Hooks["ending"]} */
export const ending = async (table) => ({ remarks: await remarksOn(table) });

/** @type {Hooks["open"]} */
export const open = async (table) => (await import("./screen.js")).openRecords(table);

/** @type {Hooks["menu"]} */
export function menu(table) {
  const { title, unfinished, gameCount } = words.records;
  const { length } = otherGames(table);
  /** @type {MenuEntry[]} */
  const entries = [{ group: "own", order: 1, title, take: () => open(table) }];
  if (length > 0) {
    const take = () => openUnfinished(table);
    entries.push({ group: "resume", order: 5, title: unfinished, detail: gameCount(length), take });
  }
  return entries;
}

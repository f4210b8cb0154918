import { isRelaxed } from "../../table/index.js";
import { words } from "../../words/language.js";
import { duration } from "../../words/phrases.js";

/** @import { View } from "../../engine/engine.js" */
/** @import { Best, Table } from "../../table/index.js" */

/**
 * @param {View} view Of a game for one.
 * @param {string} id
 * @param {Best} [best]
 */
function againstBest(view, id, best) {
  const { receipt } = words.records;
  if (view.origin === "numbered") return view.rival ? "" : receipt.noBest;
  if (!best?.result) return "";
  const { result, clears } = best;
  if (result.id === id) return clears > 1 ? receipt.newBest : receipt.firstClear;
  return receipt.best(isRelaxed(view) ? words.turns(result.turns) : duration(result.ms));
}

/** What the records made of the game that has just ended. @param {Table} table */
export async function remarksOn({ game: { view }, kept }) {
  const receipt = await kept.receipt;
  if (!receipt) return [];
  if (receipt.status !== "recorded") return [words.records.receipt[receipt.status]];
  return [view.scores.length === 1 ? againstBest(view, kept.id, receipt.best) : ""].filter(Boolean);
}

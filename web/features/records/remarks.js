import { bestsBeside, resultById } from "../../household/results/index.js";
import { words } from "../../words/language.js";
import { duration } from "../../words/phrases.js";

/** @import { View } from "../../engine/engine.js" */
/** @import { Table } from "../../table/index.js" */

/**
 * @param {View} view Of a game for one.
 * @param {string} id
 */
async function againstBest(view, id) {
  const { receipt } = words.records;
  if (view.origin === "numbered") return view.rival ? [] : [receipt.noBest];
  const result = await resultById(id);
  const [best, second] = result ? await bestsBeside(result) : [];
  if (!best?.setsBest) return [];
  if (best.id === id) return [second ? receipt.newBest : receipt.firstClear];
  return [receipt.best(best.relaxed ? words.turns(best.turns) : duration(best.ms))];
}

/** What the records made of the game that has just ended. @param {Table} table */
export async function remarksOn({ game: { view }, kept }) {
  const receipt = await kept.receipt;
  if (!receipt) return [];
  if (receipt !== "recorded") return [words.records.receipt[receipt]];
  return view.scores.length === 1 ? againstBest(view, kept.id) : [];
}

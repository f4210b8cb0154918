import { isRelaxed } from "../../table/saving/reports.js";
import { words } from "../../words/language.js";
import { duration, levelName } from "../../words/phrases.js";
import { personName } from "../../words/record-phrases.js";

/** @import { App } from "../../table/app.js" */
/** @import { View } from "../../engine/engine.js" */
/** @import { Best } from "./types.js" */

/**
 * @param {View} view Of a game for one.
 * @param {string} id
 * @param {Best} [best]
 */
function againstBest(view, id, best) {
  const { receipt } = words.records;
  if (view.origin === "numbered") return receipt.noBest;
  if (!best?.result) return "";
  const { result, clears } = best;
  if (result.id === id) return clears > 1 ? receipt.newBest : receipt.firstClear;
  return receipt.best(isRelaxed(view) ? words.turns(result.turns) : duration(result.ms));
}

/** What the records made of the game that has just ended, in a few lines. @param {App} app */
export async function recordedLines({ game: { view }, saved: { keeper } }) {
  const receipt = await keeper?.receipt;
  if (!keeper || !receipt) return [];
  const { status, best, promotions = [] } = receipt;
  if (status !== "recorded") return [words.records.receipt[status]];
  return [
    view.scores.length === 1 ? againstBest(view, keeper.id, best) : "",
    ...promotions.map(({ name, rank, isFirst }) =>
      words.records.receipt[isFirst ? "ranked" : "promoted"](personName(name), levelName(rank)),
    ),
  ].filter(Boolean);
}

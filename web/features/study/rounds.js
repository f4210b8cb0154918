// Dealing chosen rows of a deck, for today's words and for drills alike.
import { randomUint32 } from "../../platform/ids.js";
import { listSlots } from "../../table/index.js";

/** @import { Activity, Table } from "../../table/index.js" */
/** @import { Deck } from "../../household/decks/index.js" */

/** What every activity of this feature holds. Rows count from 0. */
/** @typedef {Activity & { id: string, rows: number[], isFaceDown?: boolean }} Round */

/** @param {Table} table */
export const deckOn = (table) => /** @type {Deck} */ (table.game.deck);

/**
 * @param {Table} table
 * @param {Round} round
 */
export function dealRound(table, round, deck = deckOn(table), names = table.game.typedNames) {
  const query = `players=human&deck=${deck.id}&faceup=${round.isFaceDown ? "no" : "yes"}`;
  const rows = round.rows.map((row) => row + 1);
  return table.deal({
    query,
    names,
    deck,
    activity: round,
    arrange: (engine) => engine.startRows(query, randomUint32(), rows),
  });
}

/**
 * After a reload: the round as it was left, or else from its start.
 * @param {Table} table
 * @param {Round} round
 */
export async function reopenRound(table, round) {
  const saved = listSlots().find(
    (slot) => !slot.over && "activity" in slot && slot.activity?.id === round.id,
  );
  if (saved) await table.resume(saved.slot);
  else await dealRound(table, round);
}

// What the household does before its database is used, and once in each visit.
import { COLLECTIONS } from "./collections.js";
import { finishLeavings } from "./erasure.js";
import { expire } from "./expiry.js";
import { recordWaitingGames } from "./results/recording.js";
import { transact } from "./store/database.js";
import * as journal from "./store/journal.js";

/** Brings in the changes that earlier pages were left with. */
export async function replayJournal() {
  const declarations = COLLECTIONS.map(({ declaration }) => declaration);
  for (const id of journal.entryIds()) {
    await transact("readwrite", (rows) => journal.replay(id, declarations, rows));
    journal.drop(id);
  }
}

export async function tidyUp() {
  await recordWaitingGames();
  await finishLeavings();
  await expire();
}

// Nothing grows for ever: about once a day, each collection drops what it need not keep.
import { COLLECTIONS } from "./collections.js";
import { rowsIn } from "./contents.js";
import { chores } from "./settings.js";
import { Collection } from "./store/collection.js";
import { latestFirst } from "./store/rows.js";
import { changeWhole } from "./store/whole.js";

/** @import { Kept } from "./store/whole.js" */

const DAY_MS = 86_400_000;

/**
 * @param {Kept} collection
 * @param {number} now
 */
async function sweep(collection, now) {
  const { keptForDays = Number.POSITIVE_INFINITY, surplus, keyOf } = collection.declaration;
  const rows = collection instanceof Collection ? await collection.rows() : collection.rows();
  const unwanted = new Set((await surplus?.(latestFirst(rows.values())))?.map(keyOf));
  for (const [key, { value, changed }] of rows) {
    const days = typeof keptForDays === "number" ? keptForDays : keptForDays(value);
    if (now - changed > days * DAY_MS) unwanted.add(key);
  }
  if (unwanted.size === 0) return;
  await changeWhole([collection], (contents) => {
    const kept = rowsIn(contents, collection);
    // One that has been used meanwhile stays.
    for (const key of unwanted)
      if (kept.get(key)?.changed === rows.get(key)?.changed) kept.delete(key);
  });
}

/** Age is reckoned up to the last sweep, so that one visit with the date far ahead expires nothing. */
export async function expire() {
  const [last, now] = [chores.get("sweep")?.at, Date.now()];
  if (last !== undefined && Math.abs(now - last) < DAY_MS) return;
  const mortal = COLLECTIONS.filter(
    ({ declaration }) => declaration.keptForDays ?? declaration.surplus,
  );
  for (const collection of last === undefined ? [] : mortal)
    await sweep(collection, Math.min(last ?? 0, now));
  chores.put({ chore: "sweep", at: now });
}

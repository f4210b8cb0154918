import { timeOfId } from "../../platform/ids.js";
import { isCount, isTextList } from "../../platform/shapes.js";
import * as store from "../../platform/store.js";

/** @import { BadSlot, Slot } from "../../features/records/types.js" */

const KEY = "game:";
/** Rises with the version of the engine's save too. */
const VERSION = 1;

/** @param {Slot} saved */
export function writeSlot({ slot, ...saved }) {
  return store.write(KEY + slot, { version: VERSION, ...saved });
}

/** @param {string} slot */
export const removeSlot = (slot) => store.remove(KEY + slot);

/**
 * @param {string} slot
 * @returns {Slot | BadSlot | null}
 */
export function readSlot(slot) {
  if (!store.has(KEY + slot)) return null;
  const saved = store.read(KEY + slot);
  const isWhole =
    saved?.version === VERSION &&
    isTextList([saved.id, saved.query, saved.save]) &&
    isCount(saved.at) &&
    isTextList(saved.names);
  // Where a slot does not give its turns, its save has a colon and a card for each pick.
  if (isWhole) return { turns: (saved.save.split(/:\d/).length - 1) >> 1, ...saved, slot };
  const error = saved?.version > VERSION ? "newer-version" : "damaged";
  return { slot, at: timeOfId(slot), over: false, turns: 0, error };
}

/** The one played last comes first. */
export function listSlots() {
  return store
    .keysStartingWith(KEY)
    .flatMap((key) => readSlot(key.slice(KEY.length)) ?? [])
    .sort((one, other) => other.at - one.at);
}

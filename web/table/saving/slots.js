import { readSave } from "../../engine/index.js";
import { timeOfId } from "../../platform/ids.js";
import { isCount, isTextList } from "../../platform/shapes.js";
import * as store from "../../platform/store.js";

/** @import { BadSlot, Slot } from "./saving.js" */

const KEY = "game:";
/** Rises with the version of the engine's save too. */
const VERSION = 1;

/** @param {Slot} saved */
export function writeSlot({ slot, ...saved }) {
  return store.write(KEY + slot, { version: VERSION, ...saved });
}

/** @param {string} slot */
export const removeSlot = (slot) => store.remove(KEY + slot);

/** @type {Map<string, Pick<Slot, "daily" | "turns">>} */
const factsBySave = new Map();

/** What earlier releases left out of a slot, from the engine. @param {string} save */
function factsOf(save) {
  if (!factsBySave.has(save)) {
    const { daily = null, turns = 0 } = readSave(save).engine?.view() ?? {};
    factsBySave.set(save, { daily, turns });
  }
  return factsBySave.get(save);
}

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
  if (isWhole) return { ...("daily" in saved ? {} : factsOf(saved.save)), ...saved, slot };
  const error = saved?.version > VERSION ? "newer-version" : "damaged";
  return { slot, at: timeOfId(slot), over: false, turns: 0, error };
}

/** The one played last comes first. */
export function listSlots() {
  return store
    .keysStartingWith(KEY)
    .flatMap((key) => readSlot(key.slice(KEY.length)) ?? [])
    .sort((one, other) => other.at - one.at || Number(one.over) - Number(other.over));
}

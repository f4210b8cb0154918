import { timeOfId } from "../ids.js";
import * as store from "./store.js";

/**
 * A saved game. `save` is the engine's; the rest is what the page needs to offer it.
 * @typedef {object} Slot
 * @property {string} slot
 * @property {string} id
 * @property {number} at When it was last played.
 * @property {boolean} over
 * @property {string} query Its setup or, for a daily deal, its date.
 * @property {string[]} names
 * @property {string} save
 */

/** @typedef {{ slot: string, at: number, over: false, error: "newer-version" | "damaged" }} BadSlot */

const KEY = "game:";
/** Rises with the version of the engine's save too. */
const VERSION = 1;
const NEWEST_KEPT = 3;
/** Of the older ones, so that a few false starts cannot push out a long game. */
const LONGEST_KEPT = 2;

/** @param {Slot} saved */
export function writeSlot({ slot, ...saved }) {
  return store.write(KEY + slot, { version: VERSION, ...saved });
}

/** @param {string} slot */
export const hasSlot = (slot) => store.has(KEY + slot);

/** @param {string} slot */
export const removeSlot = (slot) => store.remove(KEY + slot);

/**
 * @param {string} slot
 * @returns {Slot | BadSlot}
 */
export function readSlot(slot) {
  const saved = store.read(KEY + slot);
  const isWhole =
    saved?.version === VERSION &&
    [saved.id, saved.query, saved.save].every((text) => typeof text === "string") &&
    store.isCount(saved.at) &&
    store.isTextList(saved.names);
  if (isWhole) return { ...saved, slot };
  const error = saved?.version > VERSION ? "newer-version" : "damaged";
  return { slot, at: timeOfId(slot), over: false, error };
}

/** The one played last comes first. */
export function listSlots() {
  return store
    .keysStartingWith(KEY)
    .map((key) => readSlot(key.slice(KEY.length)))
    .sort((one, other) => other.at - one.at);
}

/**
 * Drops old saves, and returns the game played last if it was left unfinished. A finished game
 * stays only while it is the last, and a newer release's saves are not this one's to drop.
 */
export function tidySlots() {
  const slots = listSlots();
  const ours = slots.filter((saved) => !("error" in saved && saved.error === "newer-version"));
  const unfinished = ours.filter(({ over }) => !over);
  const lengthOf = (/** @type {Slot | BadSlot} */ saved) =>
    "save" in saved ? saved.save.length : 0;
  const older = unfinished.slice(NEWEST_KEPT).sort((one, other) => lengthOf(other) - lengthOf(one));
  const finished = ours.slice(1).filter(({ over }) => over);
  for (const { slot } of [...older.slice(LONGEST_KEPT), ...finished]) removeSlot(slot);
  return slots[0]?.over === false ? slots[0].slot : null;
}

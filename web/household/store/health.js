// Whether every change has been stored. The page says so for as long as one has not.
import { isHolding, storeEvents } from "../../platform/store.js";

/** The database's changes that have failed at least once. @type {Set<object>} */
const failed = new Set();

export const isBehind = () => isHolding() || failed.size > 0;

/** @param {object} change @param {boolean} hasFailed */
export function noteTry(change, hasFailed) {
  if (hasFailed) failed.add(change);
  else failed.delete(change);
  storeEvents.dispatchEvent(new Event("settle"));
}

/** Hears when `isBehind` changes. @param {() => void} listener */
export function watchHealth(listener) {
  let wasBehind = isBehind();
  storeEvents.addEventListener("settle", () => {
    if (wasBehind === isBehind()) return;
    wasBehind = !wasBehind;
    listener();
  });
}

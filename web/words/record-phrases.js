import { words } from "./language.js";
import { duration } from "./phrases.js";

/** How a daily deal went. @param {import("../storage/records.js").Result} result */
export function attemptText({ outcome, ms, turns, pairs }) {
  if (outcome === "begun") return words.records.begun;
  if (outcome === "time-up") return words.status.timeUp + words.dot + words.pairs(pairs);
  return duration(ms) + words.dot + words.turns(turns);
}

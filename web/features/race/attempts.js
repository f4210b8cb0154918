// Which game of a deal counts, and how it fared against a friend's.
import { readSave } from "../../engine/index.js";
import { records } from "../records/index.js";
import { keepFirst, readFirst, removeFirst } from "./storage.js";

/** @import { View } from "../../engine/engine.js" */
/** @import { Contest } from "./types.js" */

/** The same for a daily deal and for its number. @param {View} view */
const dealOf = ({ setup, deal }) => `${setup.recordsQuery}&deal=${deal}`;

/** Undefined, unless it is one person's finished game. @param {string} save */
export function codeOf(save) {
  const code = readSave(save).engine?.replayCode();
  return typeof code === "string" ? code : undefined;
}

/** A game that was never shared is only among the records' replays. @param {string} deal */
async function firstReplayOf(deal) {
  const replays = (await records.replays()).filter(({ save }) => {
    const view = readSave(save).engine?.view();
    return view && dealOf(view) === deal && codeOf(save);
  });
  const first = replays.at(-1);
  return first && codeOf(first.save);
}

/** The code of the first game of this deal that was finished here. @param {View} view */
export async function firstAttemptAt(view) {
  const stored = await readFirst(dealOf(view)).catch(() => undefined);
  return stored?.code ?? firstReplayOf(dealOf(view));
}

/** Returns the code that counts from now on: this one, unless there is an earlier. @param {View} view @param {string} code */
export async function enterAttempt(view, code) {
  const first = { deal: dealOf(view), code: (await firstAttemptAt(view)) ?? code, at: Date.now() };
  return (await keepFirst(first).catch(() => first)).code;
}

/** @param {View} view */
export const disownAttempt = (view) => removeFirst(dealOf(view));

/** The game that a code holds, if it is of a save's deal. @param {string} save @param {string} code */
export function replayOf(save, code) {
  const race = readSave(save).engine?.race(code);
  return race && !race.error ? race.rival : undefined;
}

/**
 * Two games of a save's deal, side by side. Undefined unless they are two, and both replay.
 * @param {string} save
 * @param {string} ownCode
 * @param {string} code The friend's.
 * @returns {Contest | undefined}
 */
export function contestBetween(save, ownCode, code) {
  const query = readSave(save).engine?.view().dealQuery;
  const ownSave = replayOf(save, ownCode)?.save;
  const race = ownSave && ownCode !== code ? readSave(ownSave).engine?.race(code) : undefined;
  if (!query || !race || race.error || !race.outcome) return undefined;
  const { own, outcome, decidedBy } = race;
  const { save: _, ...rival } = race.rival;
  return { code, at: Date.now(), query, own, rival, outcome, decidedBy, friend: "", namedAt: 0 };
}

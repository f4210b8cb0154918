// Which game of a deal counts, and how it fared against a friend's.
import { readSave } from "../../engine/index.js";
import { firstAttempts, raceKey } from "../../household/races.js";
import { latestReplays } from "../../household/results/index.js";

/** @import { View } from "../../engine/engine.js" */
/** @import { Contest } from "../../household/races.js" */

/** Who runs a race, and with which deck. @typedef {Pick<Contest, "person" | "lineage">} Runner */

/** @param {{ seats: { person?: string | null }[], lineage?: string, deck?: { lineage: string } }} game @returns {Runner} */
export const runnerIn = ({ seats, deck, lineage = deck?.lineage }) => ({
  person: seats[0]?.person ?? null,
  lineage,
});

/** The same for a daily deal and for its number. @param {View} view */
const dealOf = ({ setup, deal }) => `${setup.recordsQuery}&deal=${deal}`;

/** Undefined, unless it is one person's finished game. @param {string} save */
export function codeOf(save) {
  const code = readSave(save).engine?.replayCode();
  return typeof code === "string" ? code : undefined;
}

/** A game that was never shared is only among the records' replays. @param {Runner} runner @param {string} deal */
async function firstReplayOf({ person }, deal) {
  const first = (await latestReplays()).findLast((replay) => {
    const view = runnerIn(replay).person === person && readSave(replay.save).engine?.view();
    return view && dealOf(view) === deal && codeOf(replay.save);
  });
  return first && codeOf(first.save);
}

/** The code of their first finished game of this deal. @param {Runner} runner @param {View} view */
export async function firstAttemptAt(runner, view) {
  const stored = await firstAttempts.get(raceKey(runner.person, dealOf(view)));
  return stored?.code ?? firstReplayOf(runner, dealOf(view));
}

/**
 * Returns the code that counts from now on: this one, unless there is an earlier.
 * @param {Runner} runner
 * @param {View} view
 * @param {string} played
 */
export async function enterAttempt(runner, view, played) {
  const code = (await firstAttemptAt(runner, view)) ?? played;
  const first = { ...runner, deal: dealOf(view), code, at: Date.now() };
  firstAttempts.update(raceKey(first.person, first.deal), (stored) => stored ?? first);
  return code;
}

/** The game that a code holds, if it is of a save's deal. @param {string} save @param {string} code */
export function replayOf(save, code) {
  const race = readSave(save).engine?.race(code);
  return race && !race.error ? race.rival : undefined;
}

/**
 * Two games of a save's deal, side by side. Undefined unless they are two, and both replay.
 * @param {Runner} runner
 * @param {string} save
 * @param {string} ownCode
 * @param {string} code The friend's.
 * @returns {Contest | undefined}
 */
export function contestBetween(runner, save, ownCode, code) {
  const query = readSave(save).engine?.view().dealQuery;
  const ownSave = replayOf(save, ownCode)?.save;
  const race = ownSave && ownCode !== code ? readSave(ownSave).engine?.race(code) : undefined;
  if (!query || !race || race.error || !race.outcome) return undefined;
  const { own, outcome, decidedBy } = race;
  const { save: _, ...rival } = race.rival;
  return { ...runner, code, at: Date.now(), query, own, rival, outcome, decidedBy };
}

// From a saved game to its result. A game waits in its slot until the database has it, so a tab may
// close at any moment.
import { Engine } from "../../engine/index.js";
import { keepDay } from "../days.js";
import { savedGames } from "../saved-games.js";
import { replays, results } from "./collections.js";
import { soloistOf } from "./groups.js";

/** @import { Replay, Result, Saved } from "../games.js" */

/**
 * Undefined if its save cannot be read.
 * @param {Replay & Pick<Saved, "late" | "seenBefore">} game
 * @returns {Result | undefined}
 */
export function resultOf({ id, at, save, seats, late, seenBefore, deckTitle, lineage }) {
  const view = Engine.inspect(save);
  if (view.error) return undefined;
  const { setup, daily, outcome, setsBest, elapsed, turns, scores } = view;
  const recalls = seenBefore ? [] : Engine.recalls(save);
  return {
    id,
    at,
    setup: setup.recordsQuery,
    daily,
    outcome: outcome ?? "begun",
    setsBest,
    ms: elapsed,
    turns,
    pairs: Math.max(...scores.filter((_, seat) => setup.players[seat] === "human")),
    ...(daily && { relaxed: setup.time === "none", late: late ?? false }),
    ...(lineage && { deckTitle, lineage }),
    seats: scores.map((pairs, seat) => {
      const person = seats[seat]?.person ?? null;
      return { person, pairs, recall: (person && Array.isArray(recalls) && recalls[seat]) || null };
    }),
  };
}

/** @param {Replay} game @returns {Replay} */
export const replayOf = ({ id, at, save, seats, deckTitle, lineage, race, series }) => ({
  id,
  at,
  save,
  seats,
  deckTitle,
  lineage,
  race,
  series,
});

/** Whose run it keeps: a daily deal does if it was begun on its day, and finished. @param {Result} result */
export const runnerOf = (result) =>
  result.daily && result.outcome !== "begun" && !result.late ? soloistOf(result) : null;

/** Resolves to whether it is stored yet. @param {Saved} saved */
async function record(saved) {
  const result = resultOf(saved);
  const runner = result && runnerOf(result);
  if (runner) keepDay(runner, `${saved.daily}`);
  const writes = result
    ? [results.add(result), ...(saved.over ? [replays.add(replayOf(saved))] : [])]
    : [];
  if ((await Promise.all(writes)).includes(false)) return false;
  // It may have been finished meanwhile, and then waits again.
  savedGames.amend(saved.slot, (now) => (now.over === saved.over ? { isWaiting: false } : {}));
  return true;
}

/** Resolves to whether the database has every result. Recording one twice changes nothing. */
export async function recordWaitingGames() {
  const waiting = savedGames.all().filter(({ isWaiting }) => isWaiting);
  return (await Promise.all(waiting.map(record))).every(Boolean);
}

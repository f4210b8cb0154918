// Results and replays: in the database's pages, or waiting for it in localStorage.
import { Engine } from "../../engine/index.js";
import { dateOf } from "../../platform/dates.js";
import { timeOfId } from "../../platform/ids.js";
import { isText, isTextList } from "../../platform/shapes.js";
import { playedDays } from "../days.js";
import { damagedResults, isResult, replays, results } from "../results/collections.js";
import { replayOf, resultOf, runnerOf } from "../results/recording.js";
import { convertRanks } from "./belts.js";
import { YOU } from "./cast.js";

/** @import { Setup } from "../../engine/engine.js" */
/** @import { Replay, Result } from "../games.js" */
/** @import { Cast } from "./cast.js" */
/** @import { Old } from "./old-storage.js" */

/** @param {Old} old @returns {[key: string, value: unknown][]} */
const pagedIn = (old) =>
  old.entries("results").flatMap(([name, page]) => {
    const isWhole = Array.isArray(page) && page.every((line) => isText(line?.[0]));
    return isWhole ? page : [[name, page]];
  });

/**
 * The first release named nobody, and a day's attempt named nobody until its end.
 * @param {Result} result
 * @param {Setup | undefined} setup
 * @param {() => string} loner
 */
const seatsWithout = ({ pairs }, setup, loner) =>
  setup?.players.length === 1 ? [{ person: loner(), pairs, recall: null }] : undefined;

/**
 * @param {Result} result
 * @param {Old} old
 * @param {Cast} cast
 * @returns {Result}
 */
function convertedResult(result, old, cast) {
  const { id, at, daily, outcome, setsBest, ms, turns, pairs, deckTitle } = result;
  const { setup } = Engine.check(result.setup);
  function loner() {
    const typed = old.under("game:").find(([, slot]) => slot?.id === id)?.[1].names?.[0];
    return isText(typed) ? cast.named(typed) : cast.person(YOU);
  }
  const seats = result.seats?.map(({ person, pairs, recall }) => ({
    person: isText(person) ? cast.person(person) : null,
    pairs,
    recall,
  }));
  return {
    ...{ id, at, setup: result.setup, daily, outcome, setsBest, ms, turns, pairs, deckTitle },
    ...(daily && { relaxed: !!result.relaxed, late: result.late ?? dateOf(timeOfId(id)) > daily }),
    lineage: old.lineageOf(setup, result.lineage),
    seats: seats ?? seatsWithout(result, setup, loner),
  };
}

/**
 * @param {any} game
 * @param {Old} old
 * @param {Cast} cast
 * @param {Replay["seats"]} [known]
 * @returns {Replay | undefined}
 */
function convertedReplay(game, old, cast, known) {
  const view = Engine.inspect(game?.save);
  if (view.error || !isTextList(game.names)) return undefined;
  const seats = known ?? cast.seats(view.setup.players, game.names);
  return replayOf({ ...game, seats, lineage: old.lineageOf(view.setup, game.lineage) });
}

/** @type {import("./conversion.js").Converter} */
export function convertResults(old, keep, cast) {
  /** @type {Map<string, Result>} */
  const kept = new Map();
  for (const [key, stored] of [...pagedIn(old), ...old.under("result:")]) {
    if (!isResult(stored)) {
      keep(damagedResults, { key }, Date.now());
      continue;
    }
    const { id, at, late, game } = /** @type {Result & { game?: any }} */ (stored);
    const replay = game && convertedReplay({ ...game, id, at }, old, cast);
    const result =
      (replay && resultOf({ ...replay, late, seenBefore: game.seenBefore })) ||
      convertedResult(stored, old, cast);
    const runner = runnerOf(result);
    kept.set(id, result);
    keep(results, result, at);
    if (replay) keep(replays, replay, at);
    if (runner) keep(playedDays, { person: runner, dates: [`${result.daily}`] }, at);
  }
  convertRanks([...kept.values()], keep, cast);
  for (const stored of old.values("replays")) {
    // Its result knows who sat where, whatever has become of the names since.
    const seats = kept.get(stored?.id)?.seats?.map(({ person }) => (person ? { person } : {}));
    const replay = convertedReplay(stored, old, cast, seats);
    if (replay) keep(replays, replay, replay.at);
  }
}

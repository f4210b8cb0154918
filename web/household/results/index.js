// The results as the page reads them. Every read rejects if the database cannot be read.
import { Engine } from "../../engine/index.js";
import { people } from "../people.js";
import { damagedResults, INDEX, REPLAYS_KEPT, replays, results } from "./collections.js";
import { groupOf, soloistOf } from "./groups.js";
import { recordWaitingGames } from "./recording.js";

/** @import { Progress } from "../../engine/ranks.js" */
/** @import { Receipt, Result } from "../games.js" */

export { attemptText, dayText, dayTitle, deckDetails } from "./phrases.js";
export { resultOf } from "./recording.js";
export { groupOf, recordWaitingGames, soloistOf };

/** A person's rank follows from this many of their latest games. */
const GAMES_RANKED = 200;

/** @param {string} start @param {number} [most] */
async function lookUp(start, most) {
  await recordWaitingGames();
  return results.lookUp(start, most);
}

/** A date has one attempt of each daily deal. @type {(date: string, relaxed?: boolean) => string} */
export const dayKey = (date, relaxed) => (relaxed ? `${date}-relaxed` : date);

/**
 * The attempts that count, by `dayKey`: the first begun or, of two devices' attempts, the first finished.
 * @param {string | null} person
 * @param {string} dateOrMonth
 */
export async function attemptsOf(person, dateOrMonth) {
  /** @type {Map<string, Result>} */
  const attempts = new Map();
  for (const attempt of await lookUp(INDEX.attempts(person, dateOrMonth))) {
    const key = dayKey(`${attempt.daily}`, attempt.relaxed);
    const first = attempts.get(key);
    if (!first || (first.outcome === "begun" && attempt.outcome !== "begun"))
      attempts.set(key, attempt);
  }
  return attempts;
}

/** @type {(person: string | null, date: string, relaxed?: boolean) => Promise<Result | undefined>} */
export const attemptOf = async (person, date, relaxed) =>
  (await attemptsOf(person, date)).get(dayKey(date, relaxed));

/** The two best of the same player's games of the same setup, this one included. @param {Result} result */
export const bestsBeside = (result) => lookUp(INDEX.bests(soloistOf(result), groupOf(result)), 2);

/** A person's evidence of recall, oldest first. @param {string} person */
export async function recallsOf(person) {
  const games = await lookUp(INDEX.recalls(person), GAMES_RANKED);
  return games
    .reverse()
    .map(({ seats }) => seats?.find((one) => one.person === person)?.recall ?? null);
}

/** What a person's games say of their memory. @param {string} person */
export const progressOf = async (person) =>
  /** @type {Progress} */ (Engine.rankOf(await recallsOf(person), people.get(person)?.age));

/** Oldest first. */
export async function allResults() {
  await recordWaitingGames();
  return (await results.all()).sort((one, other) => one.at - other.at);
}

/** The latest first. */
export async function latestReplays() {
  await recordWaitingGames();
  return (await replays.all()).slice(0, REPLAYS_KEPT);
}

/** @param {string} id */
export const resultById = (id) => results.get(id);

/** @param {string} id */
export const replayById = (id) => replays.get(id);

/** How many were lost to damage, and have not come back in a backup. @param {Result[]} whole */
export async function countDamaged(whole) {
  const keys = new Set(
    whole.map(({ id, daily, relaxed }) => (daily ? dayKey(daily, relaxed) : id)),
  );
  return (await damagedResults.all()).filter(({ key }) => !keys.has(key)).length;
}

/**
 * Stores a game that has just ended, and tells what is stored, whichever tab stored it.
 * @param {Pick<Result, "id" | "at">} game
 * @returns {Promise<Receipt>}
 */
export async function receiptFor({ id, at }) {
  if (!(await recordWaitingGames())) return "waiting";
  const stored = await results.get(id).catch(() => undefined);
  return stored && stored.at !== at ? "elsewhere" : "recorded";
}

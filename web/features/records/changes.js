// Every change to the records. Each takes the contents as they are and returns them as they should be.
import { timeOfId } from "../../platform/ids.js";
import { pageOf } from "./pages.js";
import { isResult, keyOf, oldestFirst, verdictOn } from "./results.js";
import { bestOf, groupOf, measureOf } from "./standings.js";

/** @import { Contents, Entry, Result, Verdict } from "./types.js" */

export const REPLAYS_KEPT = 200;
/** A person's rank follows from this many of their latest games. */
const GAMES_RANKED = 200;

/**
 * @param {Partial<Contents>} contents
 * @returns {Contents}
 */
export const copyOf = ({ results, replays, bests, people }) => ({
  results: new Map(results),
  replays: new Map(replays),
  bests: new Map(bests),
  people: new Map(people),
});

/**
 * The keys that `withEntries` reads in each store.
 * @param {Entry[]} entries
 * @returns {Record<keyof Contents, string[]>}
 */
export function keysFor(entries) {
  const results = entries.flatMap((entry) => ("result" in entry ? entry.result : []));
  const seats = results.flatMap(({ seats = [] }) => seats);
  return {
    results: entries.map((entry) => ("result" in entry ? keyOf(entry.result) : entry.key)),
    replays: [],
    bests: [...new Set(results.map(groupOf))],
    people: [...new Set(seats.flatMap(({ person }) => person ?? []))],
  };
}

/**
 * Counts one more result into a copy's bests and people.
 * @param {Contents} copy
 * @param {Result} result
 */
function sumUp({ bests, people }, result) {
  const { id, at, outcome, seats = [] } = result;
  const group = groupOf(result);
  const best = bests.get(group) ?? { clears: 0 };
  bests.set(group, {
    result: bestOf(best.result ? [best.result, result] : [result], measureOf(result)),
    clears: best.clears + Number(outcome === "cleared"),
  });
  for (const { person: name, recall } of seats) {
    if (name === null) continue;
    const earlier = people.get(name)?.games ?? [];
    const games = recall === null ? earlier : [...earlier.slice(1 - GAMES_RANKED), { id, recall }];
    people.set(name, { name, at, games });
  }
}

/**
 * Whole contents, with bests and people worked out afresh.
 * @param {Pick<Contents, "results" | "replays">} contents
 */
export function summedUp({ results, replays }) {
  const copy = copyOf({ results, replays });
  for (const result of oldestFirst(results.values())) sumUp(copy, result);
  return copy;
}

/** An attempt is reported at its first pick, so the days' claims come before any ending. @param {Entry} entry */
function precedenceOf(entry) {
  if (!("result" in entry)) return [2, 0];
  const { outcome, daily, id, at } = entry.result;
  return [outcome === "begun" ? 0 : 1, daily ? timeOfId(id) : at];
}

/**
 * Enters games played in this browser. Entering them again changes nothing.
 * @param {Contents} contents
 * @param {Entry[]} entries
 */
export function withEntries(contents, entries) {
  const copy = copyOf(contents);
  const ordered = entries
    .map((entry) => ({ entry, place: precedenceOf(entry) }))
    .sort((one, other) => one.place[0] - other.place[0] || one.place[1] - other.place[1]);
  for (const { entry } of ordered) {
    if ("damaged" in entry) {
      const stored = copy.results.get(entry.key);
      const hasWholeCopy = isResult(stored) && stored.outcome !== "begun";
      if (!hasWholeCopy) copy.results.set(entry.key, { damaged: entry.damaged });
      continue;
    }
    const { result, replay } = entry;
    const verdict = verdictOn(result, copy.results.get(keyOf(result)), "play");
    if (verdict === "known" || verdict === "skipped") continue;
    copy.results.set(keyOf(result), result);
    if (replay) copy.replays.set(result.id, replay);
    sumUp(copy, result);
  }
  return copy;
}

/**
 * @param {Contents} contents Whole.
 * @param {Result[]} imported
 */
export function withImport(contents, imported) {
  const results = new Map(contents.results);
  /** @type {Record<Verdict, number>} */
  const counts = { added: 0, restored: 0, known: 0, skipped: 0 };
  for (const result of imported) {
    const key = keyOf(result);
    const stored = results.has(key) ? results.get(key) : contents.results.get(pageOf(key));
    const verdict = verdictOn(result, stored, "file");
    if (verdict === "added" || verdict === "restored") results.set(key, result);
    if (verdict === "restored") results.delete(pageOf(key));
    counts[verdict]++;
  }
  return { contents: summedUp({ results, replays: contents.replays }), counts };
}

/**
 * Deletes what is stored and passes the test, with its replays.
 * @param {Contents} contents Whole.
 * @param {(stored: unknown) => boolean} isUnwanted
 */
export function without(contents, isUnwanted) {
  const results = new Map([...contents.results].filter(([, stored]) => !isUnwanted(stored)));
  const ids = new Set([...results.values()].filter(isResult).map(({ id }) => id));
  return summedUp({
    results,
    replays: new Map([...contents.replays].filter(([id]) => ids.has(id))),
  });
}

/**
 * Gives each person's games to whom `heirOf` names, or for null to nobody. Nobody gets two seats of a game.
 * @param {Contents} contents Whole.
 * @param {(person: string) => string | null} heirOf
 */
export function withHeirs(contents, heirOf) {
  const results = new Map(contents.results);
  for (const [key, result] of results) {
    if (!isResult(result) || !result.seats) continue;
    const heirs = result.seats.map(({ person }) => (person === null ? null : heirOf(person)));
    if (result.seats.every(({ person }, seat) => person === heirs[seat])) continue;
    const seats = result.seats.map((seat, index) => {
      const person = heirs.indexOf(heirs[index]) === index ? heirs[index] : null;
      return { ...seat, person, recall: person === null ? null : seat.recall };
    });
    results.set(key, { ...result, seats });
  }
  return summedUp({ results, replays: contents.replays });
}

/**
 * Has one person's replays show another name.
 * @param {Contents} contents Whole.
 * @param {string} id
 * @param {string} name
 */
export function withReplaysRenamed(contents, id, name) {
  const replays = new Map(contents.replays);
  for (const result of [...contents.results.values()].filter(isResult)) {
    const replay = replays.get(result.id);
    if (!replay || !result.seats?.some(({ person }) => person === id)) continue;
    // The seat is named outright, since its person may have played unnamed.
    const names = result.seats.map(({ person }, seat) =>
      person === id ? name : (replay.names[seat] ?? ""),
    );
    replays.set(result.id, { ...replay, names });
  }
  return { ...contents, replays };
}

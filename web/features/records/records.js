// The records as the page uses them: changes.js decides, and storage.js keeps.
import { readSave } from "../../engine/index.js";
import { askToPersist } from "../../platform/database.js";
import { dayKey, listSlots, writeSlot } from "../../table/index.js";
import * as people from "../people/index.js";
import {
  copyOf,
  keysFor,
  REPLAYS_KEPT,
  summedUp,
  withEntries,
  withHeirs,
  withImport,
  without,
  withReplaysRenamed,
} from "./changes.js";
import { entryOf, waitingReports } from "./reports.js";
import { isResult, keyOf, oldestFirst, verdictOn } from "./results.js";
import { groupOf } from "./standings.js";
import { changeContents, readContents } from "./storage.js";

/** @import { Contents, Entry, Person, Receipt, Report, Result } from "./types.js" */
/** @import { Keys } from "./storage.js" */

/** @type {Keys} */
const NO_KEYS = { results: [], replays: [], bests: [], people: [] };

const readableSlots = () => listSlots().filter((saved) => "save" in saved);

/** @param {Person["games"]} games */
const recallsIn = (games) => games.map(({ recall }) => recall);

/** Gives the id that each person goes by now, and reads the register once for each. */
function currentIds() {
  const known = new Map();
  return (/** @type {string} */ id) => {
    if (!known.has(id)) known.set(id, people.idsOf(id)[0]);
    return known.get(id);
  };
}

/**
 * Reports wait in localStorage, whichever tab or release wrote them. Every use of the records first
 * moves them to the database; while it cannot, it answers as if it had.
 */
class Records {
  /**
   * Tells what is stored afterwards, whichever tab stored it.
   * @param {Report} report
   * @returns {Promise<Receipt>}
   */
  async record(report) {
    const entry = entryOf(report);
    const { results, bests } = await this.#read(keysFor([entry]), [entry]);
    const verdict = verdictOn(report, results.get(keyOf(report)), "play");
    if (verdict === "skipped") return { status: report.daily ? "repeat" : "elsewhere" };
    if (verdict !== "known") return { status: "not-saved" };
    if (report.outcome !== "begun") askToPersist();
    return { status: "recorded", best: bests.get(groupOf(report)) };
  }

  /**
   * The first attempt at a date's deal.
   * @param {string} date
   * @param {boolean} [relaxed]
   */
  async attempt(date, relaxed) {
    return (await this.attemptsOn([date])).get(dayKey(date, relaxed));
  }

  /** The first attempts at both deals of some dates, by `dayKey`. @param {string[]} dates */
  async attemptsOn(dates) {
    const keys = dates.flatMap((date) => [dayKey(date), dayKey(date, true)]);
    const { results } = await this.#read({ ...NO_KEYS, results: keys });
    const attempts = keys.map((key) => results.get(key)).filter(isResult);
    return new Map(attempts.map((attempt) => [keyOf(attempt), attempt]));
  }

  /** The results, oldest first; how many more are damaged; and whether the database could be read. */
  async results() {
    const { results: stored, isUnread } = await this.#read({ ...NO_KEYS, results: undefined });
    const results = oldestFirst(stored.values());
    return { results, damaged: stored.size - results.length, isUnread };
  }

  /** The latest first. */
  async replays() {
    const { replays } = await this.#read({ ...NO_KEYS, replays: undefined });
    return [...replays.values()].sort((one, other) => other.at - one.at).slice(0, REPLAYS_KEPT);
  }

  /** Everyone who has finished a game, the latest first, with their evidence oldest first. */
  async people() {
    const stored = await this.#read({ ...NO_KEYS, people: undefined });
    return [...stored.people.values()]
      .sort((one, other) => other.at - one.at)
      .map(({ name: id, games }) => ({ id, recalls: recallsIn(games) }));
  }

  /** @param {string} person An id. */
  async recallsOf(person) {
    const [id] = people.idsOf(person);
    return recallsIn((await this.#read({ ...NO_KEYS, people: [id] })).people.get(id)?.games ?? []);
  }

  /** Of people, and of those whose first game is not over yet. The latest first. */
  async namesUsed() {
    const typed = readableSlots().flatMap(({ names }) => names.filter(Boolean));
    const ids = [...(await this.people()).map(({ id }) => id), ...typed.map(people.personNamed)];
    return [...new Set(ids.map(people.nameOf))].filter(Boolean);
  }

  /** The decks that a saved game or a replay needs. It rejects rather than leave one out. */
  async decksInUse() {
    await this.#moveReports([]);
    const { replays } = await readContents({ ...NO_KEYS, replays: undefined });
    const games = [...readableSlots(), ...replays.values()];
    return new Set(games.flatMap(({ save }) => readSave(save).engine?.view().setup.deck ?? []));
  }

  // These three change everything or, by rejecting, nothing.

  /**
   * @param {Result[]} results
   * @param {(share: number) => void} [progress]
   */
  async import(results, progress) {
    let counts = { added: 0, restored: 0, known: 0, skipped: 0 };
    await this.#rewrite((before) => {
      const after = withImport(before, results);
      counts = after.counts;
      return withHeirs(after.contents, currentIds());
    }, progress);
    if (counts.added > 0) askToPersist();
    return counts;
  }

  /** @param {(stored: unknown) => boolean} isUnwanted */
  delete(isUnwanted) {
    return this.#rewrite((contents) => without(contents, isUnwanted));
  }

  /**
   * @param {string} id
   * @param {string | null} name Null removes the person, and leaves their games to nobody.
   * @param {string[]} [onTable] The names typed for the game in play.
   * @returns Those names as they are afterwards.
   */
  async rename(id, name, onTable = []) {
    // Waiting reports and saved games name people as typed, so they are read before the name changes.
    await this.#moveReports([]);
    const renamed = (/** @type {string[]} */ names) =>
      names.map((typed) => (typed && people.personNamed(typed) === id ? (name ?? "") : typed));
    const slots = readableSlots().map((saved) => ({ ...saved, names: renamed(saved.names) }));
    const [names, before] = [renamed(onTable), people.register.get()];
    if (name === null) people.forget(id);
    else people.rename(id, name);
    const heirOf =
      name === null ? (/** @type {string} */ one) => (one === id ? null : one) : currentIds();
    try {
      await this.#rewrite((contents) =>
        withHeirs(withReplaysRenamed(contents, id, name ?? ""), heirOf),
      );
    } catch (error) {
      people.register.set(before);
      throw error;
    }
    for (const saved of slots) writeSlot(saved);
    return names;
  }

  /** @param {Entry[]} given They may have found no room to wait. */
  async #moveReports(given) {
    const waiting = waitingReports();
    const entries = [...waiting.entries, ...given];
    if (entries.length === 0) return;
    await changeContents(keysFor(entries), (contents) => withEntries(contents, entries), {
      replaysKept: REPLAYS_KEPT,
    });
    waiting.clear();
  }

  /**
   * @param {Partial<Keys>} keys
   * @param {Entry[]} given
   */
  async #read(keys, given = []) {
    try {
      await this.#moveReports(given);
      return { ...(await readContents(keys)), isUnread: false };
    } catch {
      const { entries } = waitingReports();
      const stored = await readContents({ bests: [], people: [] }).catch(() => null);
      return { ...withEntries(summedUp(stored ?? copyOf({})), entries), isUnread: !stored };
    }
  }

  /**
   * @param {(contents: Contents) => Contents} change Of the whole contents.
   * @param {(share: number) => void} [progress]
   */
  async #rewrite(change, progress) {
    const { entries, clear } = waitingReports();
    await changeContents({}, (contents) => change(withEntries(summedUp(contents), entries)), {
      replaysKept: REPLAYS_KEPT,
      progress,
    });
    clear();
  }
}

export const records = new Records();

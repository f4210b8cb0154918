// The records as the page uses them: web/history decides, and web/storage keeps.

import { askToPersist } from "../../platform/database.js";
import { lastChoice } from "../../platform/preferences.js";
import { isTextList } from "../../platform/shapes.js";
import * as store from "../../platform/store.js";
import { dayKey } from "../../table/saving/reports.js";
import { listSlots, writeSlot } from "../../table/saving/slots.js";
import { personNamed, personsOf, renamed } from "../people/index.js";
import {
  copyOf,
  keysFor,
  REPLAYS_KEPT,
  summedUp,
  withEntries,
  withImport,
  without,
  withPersonRenamed,
} from "./changes.js";
import { isResult, keyOf, oldestFirst, trimmed, verdictOn } from "./results.js";
import { groupOf } from "./standings.js";
import { changeBooks, readBooks } from "./storage.js";

/** @import { Engine } from "../../engine/engine.js" */
/** @import { Books, Entry, Person, Receipt, Report, Result } from "./types.js" */
/** @import { Keys } from "./storage.js" */

/** @type {Keys} */
const NO_KEYS = { results: [], replays: [], bests: [], people: [] };

const readableSlots = () => listSlots().filter((saved) => "save" in saved);

/** @param {Person["games"]} games */
const recallsIn = (games) => games.map(({ recall }) => recall);

/**
 * Reports wait in localStorage, whichever tab or release wrote them. Every use of the archive first
 * moves them to the database; while it cannot, it answers as if it had.
 */
export class Archive {
  #Engine;
  /** Replays saves, apart from the game on the table. @type {Engine | undefined} */
  #reader;

  /** @param {typeof Engine} EngineClass */
  constructor(EngineClass) {
    this.#Engine = EngineClass;
  }

  /**
   * An engine with the save loaded, until the next call. Null if it does not load.
   * @param {string} save
   */
  load(save) {
    this.#reader ??= new this.#Engine();
    return this.#reader.load(save).error ? null : this.#reader;
  }

  /**
   * Tells what is stored afterwards, whichever tab stored it.
   * @param {Report} report
   * @returns {Promise<Receipt>}
   */
  async record(report) {
    const entry = this.#entryOf(report);
    const { results, bests, people } = await this.#read(keysFor([entry]), [entry]);
    const verdict = verdictOn(report, results.get(keyOf(report)), "play");
    if (verdict === "skipped") return { status: report.daily ? "repeat" : "elsewhere" };
    if (verdict !== "known") return { status: "not-saved" };
    if (report.outcome !== "begun") askToPersist();
    const promotions = (entry.result.seats ?? []).flatMap(({ person: name }) => {
      const games = (name !== null && people.get(name)?.games) || [];
      const upToThis = games.slice(0, games.findIndex(({ id }) => id === report.id) + 1);
      if (name === null || upToThis.length === 0) return [];
      const progress = this.#Engine.rankOf(recallsIn(upToThis));
      const isFirst = upToThis.length === 1;
      return "rank" in progress && progress.rank && (progress.promoted || isFirst)
        ? { name, rank: progress.rank, isFirst }
        : [];
    });
    return { status: "recorded", best: bests.get(groupOf(report)), promotions };
  }

  /**
   * The first attempt at a date's deal.
   * @param {string} date
   * @param {boolean} [relaxed]
   */
  async attempt(date, relaxed) {
    const key = dayKey(date, relaxed);
    const stored = (await this.#read({ ...NO_KEYS, results: [key] })).results.get(key);
    return isResult(stored) ? stored : undefined;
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
    const { people } = await this.#read({ ...NO_KEYS, people: undefined });
    return [...people.values()]
      .sort((one, other) => other.at - one.at)
      .map(({ name, games }) => ({ name, recalls: recallsIn(games) }));
  }

  /** @param {string} name */
  async recallsOf(name) {
    const { people } = await this.#read({ ...NO_KEYS, people: [name] });
    return recallsIn(people.get(name)?.games ?? []);
  }

  /** Of people, and of those whose first game is not over yet. */
  async namesUsed() {
    const known = (await this.people()).map(({ name }) => name);
    const typed = [lastChoice.get(), ...readableSlots()].flatMap((game) => game?.names ?? []);
    return [...new Set([...known, ...typed.map(personNamed)])].filter(Boolean);
  }

  /** The decks that a saved game or a replay needs. It rejects rather than leave one out. */
  async decksInUse() {
    await this.#moveReports([]);
    const { replays } = await readBooks({ ...NO_KEYS, replays: undefined });
    const games = [...readableSlots(), ...replays.values()];
    return new Set(games.flatMap(({ save }) => this.load(save)?.view().setup.deck ?? []));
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
      return after.books;
    }, progress);
    if (counts.added > 0) askToPersist();
    return counts;
  }

  /** @param {(stored: unknown) => boolean} isUnwanted */
  delete(isUnwanted) {
    return this.#rewrite((books) => without(books, isUnwanted));
  }

  /**
   * @param {string} from
   * @param {string | null} to Null removes the person, and leaves their games to nobody.
   */
  async rename(from, to) {
    await this.#rewrite((books) => withPersonRenamed(books, from, to));
    for (const saved of readableSlots()) {
      writeSlot({ ...saved, names: renamed(saved.names, from, to) });
    }
    const last = lastChoice.get();
    if (last) lastChoice.set({ ...last, names: renamed(last.names, from, to) });
  }

  /**
   * Completes a report with who sat where, and what each recalled.
   * @param {Report} report
   */
  #entryOf(report) {
    const { id, at, game } = report;
    const view = game && isTextList(game.names) && this.load(game.save)?.view();
    if (!view) return { result: trimmed(report) };
    const { save, names, deckTitle, race, seenBefore } = game;
    const recalls = seenBefore ? [] : this.#Engine.recalls(save);
    const seats = personsOf(view.setup.players, names).map((person, seat) => ({
      person,
      pairs: view.scores[seat],
      recall: (person !== null && Array.isArray(recalls) && recalls[seat]) || null,
    }));
    return {
      result: trimmed({ ...report, seats }),
      replay: { id, at, over: true, save, names, deckTitle, race },
    };
  }

  /** The waiting reports, and a way to clear those that have not changed since. */
  #waiting() {
    const found = store
      .keysStartingWith(store.REPORT)
      .map((key) => ({ key, text: store.readText(key), report: store.read(key) }));
    /** @type {Entry[]} */
    const entries = found.flatMap(({ key, text, report }) => {
      if (isResult(report)) return this.#entryOf(report);
      // Another tab may have moved it a moment ago.
      return text === null ? [] : { key: key.slice(store.REPORT.length), damaged: text };
    });
    const clear = () => {
      for (const { key, text } of found) if (store.readText(key) === text) store.remove(key);
    };
    return { entries, clear };
  }

  /** @param {Entry[]} given They may have found no room to wait. */
  async #moveReports(given) {
    const waiting = this.#waiting();
    const entries = [...waiting.entries, ...given];
    if (entries.length === 0) return;
    await changeBooks(keysFor(entries), (books) => withEntries(books, entries), {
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
      return { ...(await readBooks(keys)), isUnread: false };
    } catch {
      const { entries } = this.#waiting();
      const stored = await readBooks({ bests: [], people: [] }).catch(() => null);
      return { ...withEntries(summedUp(stored ?? copyOf({})), entries), isUnread: !stored };
    }
  }

  /**
   * @param {(books: Books) => Books} change Of the whole books.
   * @param {(share: number) => void} [progress]
   */
  async #rewrite(change, progress) {
    const { entries, clear } = this.#waiting();
    await changeBooks({}, (books) => change(withEntries(summedUp(books), entries)), {
      replaysKept: REPLAYS_KEPT,
      progress,
    });
    clear();
  }
}

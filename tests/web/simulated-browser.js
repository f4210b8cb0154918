// A device for the tests of whatever is stored, and tabs on it that save as the table does.

import { deleteDB, openDB } from "idb";
import { recordWaitingGames } from "../../web/household/results/index.js";
import { gameToContinue, savedGames } from "../../web/household/saved-games.js";
import { prepare } from "../../web/household/start.js";
import { transact } from "../../web/household/store/database.js";
import { prepareWith, ready } from "../../web/household/store/readiness.js";
import { dropAll, flush } from "../../web/household/store/writes.js";
import { keysStartingWith, release } from "../../web/platform/store.js";
import { Autosave } from "../../web/table/saving/autosave.js";
import { Engine } from "../wasm/module.js";
import { browser, DAY_MS, FakeStorage, leavePage, PREFIX } from "./fake-platform.js";

export { browser, DAY_MS, leavePage, PREFIX };

const HOUSEHOLD = "shinkei-suijaku:household";
const WORKING = { localStorageIsFull: false, databaseRoom: Infinity, failsAt: Infinity };
const tabs = [];

/** Until all that was begun has been stored, or has failed to be. */
export async function settled() {
  for (let round = 0; round < 2; round++) {
    await new Promise(setImmediate);
    await recordWaitingGames();
    await flush();
  }
}

export const mendStorage = () => Object.assign(browser, WORKING);

/** The page closes with no further word, and opens again. What it only held is lost. */
export function reopenPage() {
  dropAll();
  for (const key of keysStartingWith("")) release(key);
  prepareWith(prepare);
  return ready();
}

/** A database as an earlier release made it. Each store is an object, by key. */
export async function storeOldDatabase(name, stores) {
  const opened = await openDB(name, 1, {
    upgrade(created) {
      for (const store of Object.keys(stores)) created.createObjectStore(store);
    },
  });
  for (const [store, rows] of Object.entries(stores)) {
    for (const [key, value] of Object.entries(rows)) await opened.put(store, value, key);
  }
  opened.close();
}

/**
 * A new device, at noon on 25 December 2026. What it is given is migrated by `reopenPage`, or by the
 * first use of the database.
 */
export async function freshBrowser(stored = {}, databases = {}) {
  mendStorage();
  await settled();
  for (const tab of tabs.splice(0)) tab.engine.delete();
  browser.now = new Date(2026, 11, 25, 12).getTime();
  globalThis.localStorage = Object.assign(new FakeStorage(), stored);
  dropAll();
  await transact("readwrite", async (rows) => rows.clear());
  for (const { name } of await indexedDB.databases()) if (name !== HOUSEHOLD) await deleteDB(name);
  for (const [name, stores] of Object.entries(databases)) await storeOldDatabase(name, stores);
  prepareWith(prepare);
}

/** Every key and value on the device, as one text to search. */
export async function allStoredText() {
  const texts = [JSON.stringify(Object.entries(localStorage))];
  for (const { name } of await indexedDB.databases()) {
    const opened = await openDB(name);
    for (const store of opened.objectStoreNames)
      texts.push(JSON.stringify([await opened.getAllKeys(store), await opened.getAll(store)]));
    opened.close();
  }
  return texts.join("\n");
}

/** The slot that Continue opens. */
export const offeredSlot = () => gameToContinue()?.slot ?? null;

const scout = new Engine();
const orders = new Map();

/** A deal's cards, two by two, in an order that never misses. */
function pairsOf({ dealQuery, cards }) {
  if (!orders.has(dealQuery)) {
    const numbers = cards.map((_, card) => {
      scout.start(dealQuery, 1);
      return scout.flip(card).events[0].face.replace(/^[SHDC](?=\d)/, "");
    });
    const order = [...numbers.keys()].sort((a, b) => numbers[a].localeCompare(numbers[b]));
    orders.set(dealQuery, order);
  }
  return orders.get(dealQuery);
}

export class Tab {
  engine = new Engine();

  constructor(query = "", labels = {}) {
    tabs.push(this);
    this.start(query, labels);
  }

  get view() {
    return this.engine.view();
  }

  start(query, labels) {
    this.autosave?.saveClock();
    const { error } = this.engine.start(query, ++browser.random);
    if (error) throw new Error(`${query}: ${error}`);
    return this.#keep({ seats: this.view.scores.map(() => ({})), ...labels });
  }

  reset() {
    return this.start(this.view.setup.baseQuery, this.labels);
  }

  resume(slot = offeredSlot()) {
    this.autosave.saveClock();
    const saved = savedGames.get(slot);
    this.engine.load(saved.save);
    return this.#keep({ seats: saved.seats }, saved);
  }

  retry(turn) {
    this.engine.retry(turn);
    return this.#keep(this.labels);
  }

  #keep(labels, saved) {
    this.labels = labels;
    const terms = { labels: () => labels, changed() {} };
    this.autosave = new Autosave(this.engine, this.view, terms, saved);
    return this;
  }

  #act(move) {
    if (this.autosave.isElsewhere()) return this;
    browser.now += 10;
    const { events = [] } = move();
    this.autosave.follow(this.view, events, () => true);
    return this;
  }

  flip = (card) => this.#act(() => this.engine.flip(card));
  wait = (ms) => this.#act(() => this.engine.advance(ms));

  /** The cards still face down, the partner of one that is up first. */
  #left() {
    const { view } = this;
    const order = pairsOf(view);
    const up = order.findIndex((card) => view.cards[card].state === "up");
    const left = order.filter((card) => view.cards[card].state === "down");
    return up >= 0 && left.includes(order[up ^ 1]) ? [order[up ^ 1], ...left] : left;
  }

  /** One card, on the way to a pair. */
  tap() {
    return this.flip(this.#left()[0] ?? 0);
  }

  takePairs(count) {
    for (let taps = 0; taps < 2 * count; taps++) this.tap();
    return this;
  }

  miss() {
    const left = this.#left();
    return this.flip(left[0] ?? 0)
      .flip(left.at(-1) ?? 0)
      .wait(1200);
  }

  finish() {
    while (!this.view.over && !this.autosave.isElsewhere()) this.tap().wait(100);
    return this;
  }

  status = () => this.autosave.receipt;
}

/** A result as the first release wrote it. */
export const sampleResult = (number, fields) => ({
  id: `sample-${number}`,
  at: number,
  setup: "mode=time-attack",
  daily: null,
  outcome: "cleared",
  setsBest: true,
  ms: 30_000 + number,
  turns: 20,
  pairs: 12,
  ...fields,
});

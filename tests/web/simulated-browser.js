// A browser for the tests of saving and records: its storage, its clock, and tabs that save as the table does.
import "fake-indexeddb/auto";
import { firstAttempt, record, records } from "../../web/features/records/index.js";
import { database } from "../../web/platform/database.js";
import { Autosave } from "../../web/table/saving/autosave.js";
import { offerOf } from "../../web/table/saving/retention.js";
import { listSlots, readSlot } from "../../web/table/saving/slots.js";
import { Engine } from "../wasm/module.js";

export { records };
/** The slot that Continue opens. */
export const offeredSlot = () => offerOf(listSlots())?.slot ?? null;
export const PREFIX = "shinkei-suijaku:";
export const DAY_MS = 86_400_000;

/** What a test may change at any moment. */
export const browser = { now: 0, localStorageIsFull: false, databaseRoom: Infinity, rows: 0 };

const quotaError = () => new DOMException("", "QuotaExceededError");

class FakeStorage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    if (browser.localStorageIsFull) throw quotaError();
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

Date.now = () => browser.now;

let random = 0;
crypto.getRandomValues = (values) => values.fill(++random);

const { put, get, getAll } = IDBObjectStore.prototype;
Object.assign(IDBObjectStore.prototype, {
  put(...given) {
    if (browser.databaseRoom-- <= 0) throw quotaError();
    return counted(put.apply(this, given));
  },
  get(...given) {
    return counted(get.apply(this, given));
  },
  getAll(...given) {
    return counted(getAll.apply(this, given), true);
  },
});

/** Counts each row that is read or written. */
function counted(request, isList) {
  request.addEventListener("success", ({ target: { result } }) => {
    browser.rows += isList ? result.length : 1;
  });
  return request;
}

const tabs = [];

/** Empty storage, at noon on 25 December 2026. */
export async function freshBrowser(stored = {}) {
  await settled();
  for (const tab of tabs.splice(0)) tab.engine.delete();
  const now = new Date(2026, 11, 25, 12).getTime();
  Object.assign(browser, { now, localStorageIsFull: false, databaseRoom: Infinity });
  random = 0;
  globalThis.localStorage = Object.assign(new FakeStorage(), stored);
  const opened = await database();
  for (const name of opened.objectStoreNames) await opened.clear(name);
}

const calls = new Set();

/** Until the records have answered every tab. */
export async function settled() {
  do {
    await Promise.all(calls);
    await new Promise(setImmediate);
  } while (calls.size > 0);
}

function tracked(call) {
  calls.add(call);
  return call.finally(() => calls.delete(call));
}

const watchedRecords = {
  record: (report) => tracked(record(report)),
  firstAttempt: (date, relaxed) => tracked(firstAttempt(date, relaxed)),
};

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
  /** How often it has said that a game is not being saved. */
  warnings = 0;
  #host;

  /** @param options `hasRecords: false` is a tab in which that feature never arrives. */
  constructor(query = "", { hasRecords = true, ...labels } = {}) {
    tabs.push(this);
    this.#host = {
      records: () => (hasRecords ? Promise.resolve(watchedRecords) : new Promise(() => {})),
      changed() {},
      notSaved: () => this.warnings++,
    };
    this.start(query, labels);
  }

  get view() {
    return this.engine.view();
  }

  start(query, labels) {
    this.autosave?.saveClock();
    const { error } = this.engine.start(query, ++random);
    if (error) throw new Error(`${query}: ${error}`);
    this.autosave = new Autosave(this.engine, this.view, { names: [], ...labels }, this.#host);
    return this;
  }

  reset() {
    return this.start(this.view.setup.baseQuery, this.autosave.labels);
  }

  resume(slot = offeredSlot()) {
    this.autosave.saveClock();
    const saved = readSlot(slot);
    this.engine.load(saved.save);
    this.autosave = Autosave.resuming(this.engine, saved, this.#host);
    return this;
  }

  retry(turn) {
    this.engine.retry(turn);
    this.autosave = new Autosave(this.engine, this.view, this.autosave.labels, this.#host);
    return this;
  }

  #act(move) {
    if (this.autosave.isElsewhere()) return this;
    browser.now += 10;
    const { events = [] } = move();
    this.autosave.follow(this.view, events);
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

  status = async () => (await this.autosave.receipt)?.status;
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

export const storedResults = async () => (await records.results()).results;

// The one IndexedDB database. All its collections share one object store, so a new one upgrades nothing.
import { openDB } from "idb";
import { patiently } from "./patience.js";
import { isRow } from "./rows.js";

/** @import { IDBPDatabase, IDBPObjectStore } from "idb" */
/** @import { Declaration, Row } from "./store.js" */

const NAME = "shinkei-suijaku:household";
const VERSION = 1;
const [STORE, INDEX] = ["rows", "index"];

/** @type {Promise<IDBPDatabase> | undefined} */
let connection;

function disconnect() {
  connection?.then((opened) => opened.close()).catch(() => {});
  connection = undefined;
}

/** @param {IDBPDatabase} created */
function upgrade(created) {
  created.createObjectStore(STORE).createIndex(INDEX, INDEX, { multiEntry: true });
}

/** Null where the page may have none, as in a sandboxed frame: there nothing was ever stored. */
export function connect() {
  try {
    // A newer release in another tab cannot upgrade while this one holds the database open.
    connection ??= openDB(NAME, VERSION, { upgrade, blocking: disconnect, terminated: disconnect });
    connection.catch(() => {}); // Each transaction says so itself.
    return connection;
  } catch {
    return null;
  }
}

/** @param {string} start */
const startingWith = (start) => IDBKeyRange.bound(start, `${start}\uffff`);

/** The rows that one transaction sees. Those that cannot be read are left out. */
export class Rows {
  #store;

  /** @param {IDBPObjectStore<unknown, [string], string, any>} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * @param {Declaration<any>} declaration
   * @param {string} key
   */
  async get(declaration, key) {
    const row = await this.#store.get(`${declaration.name}/${key}`);
    return isRow(declaration, row) ? row : undefined;
  }

  /** @param {Declaration<any>} declaration */
  async all(declaration, start = "") {
    const found = await this.#store.getAll(startingWith(`${declaration.name}/${start}`));
    return byKey(declaration, found);
  }

  /**
   * @param {Declaration<any>} declaration
   * @param {string} start
   * @param {number} [most]
   */
  async lookUp(declaration, start, most) {
    const range = startingWith(`${declaration.name}/${start}`);
    return byKey(declaration, await this.#store.index(INDEX).getAll(range, most));
  }

  /** @param {Declaration<any>} declaration */
  count = ({ name }) => this.#store.count(startingWith(`${name}/`));

  /**
   * @param {Declaration<any>} declaration
   * @param {string} key
   * @param {Row | undefined} row Undefined deletes it.
   */
  async put({ name, indexOf }, key, row) {
    if (!row) return this.#store.delete?.(`${name}/${key}`);
    const index = indexOf?.(row.value).map((text) => `${name}/${text}`);
    await this.#store.put?.({ ...row, [INDEX]: index }, `${name}/${key}`);
  }

  clear = () => this.#store.clear?.();
}

/**
 * @param {Declaration<any>} declaration
 * @param {unknown[]} found
 * @returns {Map<string, Row>}
 */
const byKey = (declaration, found) =>
  new Map(
    found
      .filter((row) => isRow(declaration, row))
      .map((row) => [declaration.keyOf(row.value), row]),
  );

/** What stops each transaction that has not ended. @type {Set<() => void>} */
const unfinished = new Set();

// WebKit keeps a page for Back with its locks held, and the next page would wait for them for ever.
globalThis.addEventListener?.("pagehide", ({ persisted }) => {
  for (const abort of persisted ? unfinished : []) abort();
});

/**
 * Does all of the work or, by rejecting, none of it.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(rows: Rows, stir: () => void) => Promise<T>} work It waits for nothing but these rows.
 */
export function transact(mode, work) {
  /** @type {{ abort(): void } | undefined} */
  let transaction;
  let isAborted = false;
  function abort() {
    isAborted = true;
    try {
      transaction?.abort();
    } catch {
      // It has ended, or is committing.
    }
  }
  /** @param {() => void} stir */
  async function run(stir) {
    const opened = await connect();
    if (!opened || isAborted) throw new Error("There is no database.");
    const begun = opened.transaction(STORE, mode);
    transaction = begun;
    const [result] = await Promise.all([work(new Rows(begun.store), stir), begun.done]);
    return result;
  }
  unfinished.add(abort);
  return patiently(run)
    .catch((error) => {
      abort();
      // Safari can lose a connection without a word, and only a new one mends that.
      disconnect();
      throw new Error(`Storage failed: ${error}`, { cause: "storage" });
    })
    .finally(() => unfinished.delete(abort));
}

let hasAsked = false;

/** Asks the browser, once a visit, not to clear this site's storage. */
export function askToPersist() {
  // Only secure pages have navigator.storage.
  if (!hasAsked) globalThis.navigator?.storage?.persist().catch(() => {});
  hasAsked = true;
}

// IndexedDB, which may be missing or full: every use of it can reject.
import { openDB, unwrap } from "idb";

/** @import { IDBPDatabase } from "idb" */

const NAME = "shinkei-suijaku";

/** @type {Set<IDBTransaction>} */
const unfinished = new Set();

// WebKit keeps a page for Back with its locks held, and the next page would wait for them for ever.
globalThis.addEventListener?.("pagehide", ({ persisted }) => {
  for (const transaction of persisted ? unfinished : []) {
    try {
      transaction.abort();
    } catch {
      // It is committing, which needs the page no more.
    }
  }
});

/** @param {IDBPDatabase} opened */
function trackTransactions(opened) {
  const native = unwrap(opened);
  const begin = native.transaction.bind(native);
  native.transaction = (...scope) => {
    const transaction = begin(...scope);
    unfinished.add(transaction);
    transaction.oncomplete = transaction.onabort = () => unfinished.delete(transaction);
    return transaction;
  };
  return opened;
}

/**
 * @param {string} name
 * @param {(created: IDBPDatabase) => void} createStores
 */
function connector(name, createStores) {
  /** @type {Promise<IDBPDatabase> | undefined} */
  let connection;
  function forget() {
    connection = undefined;
  }
  // A newer release in another tab cannot upgrade while this one holds the database open.
  function blocking() {
    connection?.then((opened) => opened.close());
    forget();
  }
  const connect = async () =>
    trackTransactions(
      await openDB(name, 1, { upgrade: createStores, blocking, terminated: forget }),
    );
  return () => {
    if (!connection) {
      connection = connect();
      connection.catch(forget);
    }
    return connection;
  };
}

/**
 * A feature's own, so that adding one upgrades nothing. Its stores take their keys from `put`.
 * @param {string} feature
 * @param {string[]} stores
 */
export const databaseOf = (feature, stores) =>
  connector(`${NAME}:${feature}`, (created) => {
    for (const store of stores) created.createObjectStore(store);
  });

/** @type {Promise<boolean> | undefined} */
let persistence;

/** Asks the browser, once a visit, not to clear this site's storage. Resolves to its answer. */
export function askToPersist() {
  // Only secure pages have navigator.storage.
  persistence ??= globalThis.navigator?.storage?.persist().catch(() => false);
  return persistence;
}

// The page's IndexedDB database, which may be missing or full: every use of it can reject.
import { openDB } from "idb";

const NAME = "shinkei-suijaku";
const VERSION = 1;

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let connection;

function forget() {
  connection = undefined;
}

async function connect() {
  const opened = await openDB(NAME, VERSION, {
    upgrade(created) {
      created.createObjectStore("results");
      created.createObjectStore("bests");
      created.createObjectStore("people");
      created.createObjectStore("replays", { keyPath: "id" }).createIndex("at", "at");
      created.createObjectStore("decks", { keyPath: "id" });
      created.createObjectStore("library", { keyPath: "id" });
    },
    // A newer release in another tab cannot upgrade while this one holds the database open.
    blocking() {
      opened.close();
      forget();
    },
    terminated: forget,
  });
  return opened;
}

export function database() {
  if (!connection) {
    connection = connect();
    connection.catch(forget);
  }
  return connection;
}

/** @type {Promise<boolean> | undefined} */
let persistence;

/** Asks the browser, once a visit, not to clear this site's storage. Resolves to its answer. */
export function askToPersist() {
  // Only secure pages have navigator.storage.
  persistence ??= globalThis.navigator?.storage?.persist().catch(() => false);
  return persistence;
}

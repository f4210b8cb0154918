// Reads and writes the database's stores of results. What goes in them is web/history's to say.
import { unwrap } from "idb";
import { database } from "./database.js";

/** @import { Books } from "../history/history.js" */
/** @typedef {import("idb").IDBPObjectStore<unknown, string[], keyof Books, IDBTransactionMode>} Store */
/** @typedef {Record<keyof Books, string[]>} Keys */

/** @type {(keyof Books)[]} */
const NAMES = ["results", "replays", "bests", "people"];
/** Between two batches the page can paint. */
const BATCH = 1000;

/**
 * @param {Store} store
 * @param {string[]} [keys] All of them, if none are given.
 */
async function readBook(store, keys) {
  const [found, values] = await Promise.all([
    keys ?? store.getAllKeys(),
    keys ? Promise.all(keys.map((key) => store.get(key))) : store.getAll(),
  ]);
  const entries = found.map((key, index) => /** @type {const} */ ([key, values[index]]));
  return new Map(entries.filter(([, value]) => value !== undefined));
}

/**
 * @param {import("idb").IDBPTransaction<unknown, string[], IDBTransactionMode>} transaction
 * @param {Partial<Keys>} keys A book that is not named is read whole.
 * @returns {Promise<Books>}
 */
async function read(transaction, keys) {
  const books = NAMES.map(async (name) => [
    name,
    await readBook(transaction.objectStore(name), keys[name]),
  ]);
  return Object.fromEntries(await Promise.all(books));
}

/** @param {Partial<Keys>} keys A book that is not named is read whole. */
export async function readBooks(keys) {
  const transaction = (await database()).transaction(NAMES);
  const [books] = await Promise.all([read(transaction, keys), transaction.done]);
  return books;
}

/**
 * @param {Books} before
 * @param {Books} after
 */
function differences(before, after) {
  return NAMES.flatMap((name) =>
    [...new Set([...before[name].keys(), ...after[name].keys()])]
      .map((key) => ({ name, key, value: after[name].get(key) }))
      .filter(({ key, value }) => value !== before[name].get(key)),
  );
}

/**
 * Reads, changes and writes in one transaction, so that all of it happens or none.
 * @param {Partial<Keys>} keys A book that is not named is read whole.
 * @param {(books: Books) => Books} change
 * @param {object} options
 * @param {number} options.replaysKept
 * @param {(share: number) => void} [options.progress]
 */
export async function changeBooks(keys, change, { replaysKept, progress }) {
  const transaction = (await database()).transaction(NAMES, "readwrite");
  const write = async () => {
    const before = await read(transaction, keys);
    const writes = differences(before, change(before));
    for (const [index, { name, key, value }] of writes.entries()) {
      // A promise for each of 50,000 requests would cost more than the requests.
      const store = unwrap(transaction).objectStore(name);
      if (value === undefined) store.delete(key);
      else store.put(value, store.keyPath ? undefined : key);
      if (index % BATCH < BATCH - 1) continue;
      await transaction.objectStore(name).getKey(key);
      progress?.(index / writes.length);
    }
    const replays = transaction.objectStore("replays");
    const oldest = (await replays.index("at").getAllKeys()).slice(0, -replaysKept);
    await Promise.all(oldest.map((id) => replays.delete(id)));
  };
  await Promise.all([
    transaction.done,
    write().catch((error) => {
      if (!transaction.error) transaction.abort();
      throw error;
    }),
  ]);
}

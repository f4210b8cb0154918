// Reads and writes the database's stores of results. What goes in them is for changes.js to say.

import { database } from "../../platform/database.js";
import { paged, pageOf, unpaged } from "./pages.js";

/** @import { Contents } from "./types.js" */
/** @typedef {import("idb").IDBPObjectStore<unknown, string[], keyof Contents, IDBTransactionMode>} Store */
/** @typedef {Record<keyof Contents, string[]>} Keys */

/** @type {(keyof Contents)[]} */
const NAMES = ["results", "replays", "bests", "people"];
/** Between two batches of writes the screen can paint. */
const BATCH = 32;

/**
 * @param {Store} store
 * @param {string[]} [keys] All of them, if none are given.
 */
async function readStore(store, keys) {
  const [found, values] = await Promise.all([
    keys ?? store.getAllKeys(),
    keys ? Promise.all(keys.map((key) => store.get(key))) : store.getAll(),
  ]);
  const entries = found.map((key, index) => /** @type {const} */ ([key, values[index]]));
  return new Map(entries.filter(([, value]) => value !== undefined));
}

/**
 * @param {import("idb").IDBPTransaction<unknown, string[], IDBTransactionMode>} transaction
 * @param {Partial<Keys>} keys A store that is not named is read whole.
 * @returns {Promise<Contents>}
 */
async function read(transaction, keys) {
  const pages = keys.results && [...new Set(keys.results.map(pageOf))];
  const wanted = { ...keys, results: pages };
  const found = NAMES.map(async (name) => [
    name,
    await readStore(transaction.objectStore(name), wanted[name]),
  ]);
  const contents = Object.fromEntries(await Promise.all(found));
  return { ...contents, results: unpaged(contents.results) };
}

/** @param {Partial<Keys>} keys A store that is not named is read whole. */
export async function readContents(keys) {
  const transaction = (await database()).transaction(NAMES);
  const [contents] = await Promise.all([read(transaction, keys), transaction.done]);
  return contents;
}

/**
 * @param {Map<string, unknown>} before
 * @param {Map<string, unknown>} after
 */
const changedKeys = (before, after) => [
  ...[...after.keys()].filter((key) => after.get(key) !== before.get(key)),
  ...[...before.keys()].filter((key) => !after.has(key)),
];

/**
 * @param {Contents} before
 * @param {Contents} after
 */
function writesBetween(before, after) {
  return NAMES.flatMap((name) => {
    const keys = changedKeys(before[name], after[name]);
    const [rowKeys, rows] =
      name === "results" ? [new Set(keys.map(pageOf)), paged(after.results)] : [keys, after[name]];
    return [...rowKeys].map((key) => ({ name, key, value: rows.get(key) }));
  });
}

/**
 * Reads, changes and writes in one transaction, so that all of it happens or none.
 * @param {Partial<Keys>} keys A store that is not named is read whole.
 * @param {(contents: Contents) => Contents} change
 * @param {object} options
 * @param {number} options.replaysKept
 * @param {(share: number) => void} [options.progress]
 */
export async function changeContents(keys, change, { replaysKept, progress }) {
  const transaction = (await database()).transaction(NAMES, "readwrite");
  const write = async () => {
    const before = await read(transaction, keys);
    const writes = writesBetween(before, change(before));
    for (let done = 0; done < writes.length; done += BATCH) {
      progress?.(done / writes.length);
      const batch = writes.slice(done, done + BATCH).map(async ({ name, key, value }) => {
        const store = transaction.objectStore(name);
        await (value ? store.put(value, store.keyPath ? undefined : key) : store.delete(key));
      });
      await Promise.all(batch);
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

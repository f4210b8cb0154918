// What the releases before the household stored: in localStorage, and in five databases.
import { deleteDB, openDB } from "idb";
import { read, readText, writeText } from "../../platform/store.js";
import { patiently } from "../store/patience.js";
import { oldDatabases, oldKeys } from "./signs.js";

/** Nothing in it has been checked. */
export class Old {
  /** By key in localStorage, without the page's prefix. Undefined is no JSON. @type {Map<string, any>} */
  keys = new Map();
  /** By "library", "race/contests" and the like. @type {Map<string, [key: any, value: any][]>} */
  stores = new Map();

  /** With what follows the prefix. @param {string} prefix @returns {[string, any][]} */
  under = (prefix) =>
    [...this.keys].flatMap(([key, value]) =>
      key.startsWith(prefix) ? [[key.slice(prefix.length), value]] : [],
    );

  /** @param {string} store */
  entries = (store) => this.stores.get(store) ?? [];

  /** @param {string} store */
  values = (store) => this.entries(store).map(([, value]) => value);
}

/** @param {string} name @param {Old} old */
async function readDatabase(name, old) {
  const opened = await openDB(name);
  const [, feature] = name.split(":");
  try {
    for (const store of opened.objectStoreNames) {
      const { store: rows, done } = opened.transaction(store);
      const [keys, values] = await Promise.all([rows.getAllKeys(), rows.getAll(), done]);
      old.stores.set(
        feature ? `${feature}/${store}` : store,
        keys.map((key, index) => [key, values[index]]),
      );
    }
  } finally {
    opened.close();
  }
}

export const removeOldDatabases = () =>
  patiently(async () => Promise.all((await oldDatabases()).map((name) => deleteDB(name))));

/** It rejects rather than leave anything out. */
export async function readOldStorage() {
  const old = new Old();
  for (const name of await oldDatabases()) await patiently(() => readDatabase(name, old));
  const texts = oldKeys().map((key) => ({ key, text: readText(key) }));
  for (const { key } of texts) old.keys.set(key, read(key));

  // The keys go last: they say who is who, should the databases have to be read again.
  async function remove() {
    await removeOldDatabases();
    // An old tab may have written since.
    for (const { key, text } of texts) if (readText(key) === text) writeText(key, null);
  }
  return { old, remove };
}

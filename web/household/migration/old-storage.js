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

  /**
   * Of a game's deck, if it has one. A deck that had never been edited was its own lineage.
   * @param {import("../../engine/engine.js").Setup | undefined} setup
   * @param {string} [noted] Where the game had it.
   * @returns {string | undefined}
   */
  lineageOf(setup, noted) {
    if (setup?.faces !== "deck") return undefined;
    const listed = this.values("library").find((entry) => entry?.versions?.includes(setup.deck));
    return noted ?? listed?.deck?.lineage ?? setup.deck;
  }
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
  // The keys say who is who. They are read first and go last, so that no tab, on this try or a later
  // one, has the databases without them.
  const texts = oldKeys().map((key) => ({ key, text: readText(key) }));
  for (const { key } of texts) old.keys.set(key, read(key));
  for (const name of await oldDatabases()) await patiently(() => readDatabase(name, old));

  async function remove() {
    await removeOldDatabases();
    // An old tab may have written since.
    for (const { key, text } of texts) if (readText(key) === text) writeText(key, null);
  }
  return { old, remove };
}

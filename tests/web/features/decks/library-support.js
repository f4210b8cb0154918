// Storage for the library's tests, and a way to read all that it holds.
import "fake-indexeddb/auto";
import { libraryDecks } from "../../../../web/household/decks/find.js";
import { database } from "../../../../web/platform/database.js";

export const clock = { now: 0 };
Date.now = () => ++clock.now;

class FakeStorage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** @param stored `local` by key, and each store's rows. */
export async function freshStorage({ local = {}, ...stores } = {}) {
  clock.now = Date.UTC(2026, 11, 26);
  globalThis.localStorage = Object.assign(new FakeStorage(), local);
  const opened = await database();
  for (const name of ["library", "decks"]) {
    await opened.clear(name);
    for (const row of stores[name] ?? []) await opened.put(name, row);
  }
}

export const photo = (data) => ({ photo: `data:image/jpeg;base64,${data}` });

/** Each deck as "title: front front…", in order of title. */
export const shelf = async () =>
  (await libraryDecks())
    .map(
      ({ title, rows }) =>
        `${title}: ${rows.map(([front]) => (front.photo ? "photo" : front)).join(" ")}`,
    )
    .sort();

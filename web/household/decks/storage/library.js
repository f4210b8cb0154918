// The decks that a person has. Each change is one transaction, so that tabs cannot undo each other.
import { askToPersist } from "../../../platform/database.js";
import { withDatabase } from "./database.js";
import { placeReceived, placeSaved, upgraded } from "./entry.js";

/** @import { Deck } from "../deck.js" */
/** @import { Entry, Placing } from "./entry.js" */

/**
 * @typedef {object} Change
 * @property {Entry} [before]
 * @property {Entry} [entry] As it is afterwards.
 */

/** Fires "change" once one has been stored. */
export const libraryEvents = new EventTarget();

/**
 * @param {string} [lineage] To read only its entries.
 * @returns {Promise<Entry[]>} The latest first.
 */
export async function libraryEntries(lineage) {
  const stored = await withDatabase((opened) =>
    opened.getAll("library", lineage && IDBKeyRange.bound(lineage, `${lineage},`)),
  );
  return (stored ?? []).map(upgraded).sort((a, b) => b.at - a.at);
}

/**
 * @template {Change} T
 * @param {(entries: Entry[]) => T | undefined} decide
 * @returns {Promise<T | undefined>} Undefined if nothing was decided, or it could not be stored.
 */
const change = (decide) =>
  withDatabase(async (opened) => {
    const { store, done } = opened.transaction("library", "readwrite");
    async function apply() {
      const decided = decide((await store.getAll()).map(upgraded));
      if (decided?.entry) await store.put(decided.entry);
      else if (decided?.before) await store.delete(decided.before.id);
      return decided;
    }
    const [decided] = await Promise.all([apply(), done]);
    if (decided) libraryEvents.dispatchEvent(new Event("change"));
    return decided;
  });

/** @param {(entries: Entry[]) => Placing} choose */
const place = (choose) =>
  change((entries) => {
    const placing = choose(entries);
    return { ...placing, before: entries.find(({ id }) => id === placing.entry.id) };
  });

/** @param {Deck} deck One that came by link or file. */
export const receiveInLibrary = (deck) => place((entries) => placeReceived(entries, deck));

/**
 * @param {Parameters<typeof placeSaved>[1]} saved
 * @param {Parameters<typeof placeSaved>[2]} [base]
 */
export function saveToLibrary(saved, base) {
  askToPersist();
  return place((entries) => placeSaved(entries, saved, base));
}

/** @param {string} id An entry's. */
export const removeFromLibrary = (id) =>
  change((entries) => {
    const before = entries.find((entry) => entry.id === id);
    return before && { before };
  });

/**
 * Takes a change back, unless its deck has changed again since.
 * @param {Change} done
 */
export async function undoChange({ before, entry }) {
  const undone = await change((entries) => {
    const current = entries.find(({ id }) => id === (entry ?? before)?.id);
    const isSame = current?.deck.id === entry?.deck.id && current?.list?.text === entry?.list?.text;
    return isSame ? { before: current, entry: before } : undefined;
  });
  return undone !== undefined;
}

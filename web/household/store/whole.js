// The household as a whole: read for a backup, or changed in one step that happens entirely or not at all.
import { readText, release, writeText } from "../../platform/store.js";
import { Collection, withWaiting } from "./collection.js";
import { connect, transact } from "./database.js";
import { tell, tellOtherTabs } from "./news.js";
import { noteSeen, waitingFor } from "./writes.js";

/** @import { Rows } from "./database.js" */
/** @import { Contents, Local, Row } from "./store.js" */

/** @typedef {Collection<any> | Local} Kept */
/** @typedef {{ collection: Kept, key: string, row: Row | undefined }} Difference */

/** Between two batches of writes the screen can paint. */
const BATCH = 100;

/**
 * @param {Kept[]} collections
 * @param {Rows} [rows]
 * @param {() => void} [stir]
 * @returns {Promise<Contents>}
 */
async function contentsOf(collections, rows, stir) {
  /** @type {Contents} */
  const contents = new Map();
  for (const { declaration } of collections.filter((one) => one instanceof Collection)) {
    contents.set(
      declaration,
      withWaiting(declaration, (await rows?.all(declaration)) ?? new Map()),
    );
    stir?.();
  }
  // Last, so that nothing can change them before they are written.
  for (const collection of collections) {
    if (!(collection instanceof Collection))
      contents.set(collection.declaration, collection.rows());
  }
  return contents;
}

/** With the changes that have yet to be stored. @param {Kept[]} collections */
export const readWhole = (collections) =>
  connect()
    ? transact("readonly", (rows, stir) => contentsOf(collections, rows, stir))
    : contentsOf(collections);

/**
 * @param {Kept} collection
 * @param {Map<string, Row>} before
 * @param {Map<string, Row>} after
 * @returns {Difference[]} Deletions first, which make room.
 */
const differencesIn = (collection, before, after) =>
  [
    ...[...before.keys()].filter((key) => !after.has(key)),
    ...[...after.keys()].filter((key) => after.get(key) !== before.get(key)),
  ].map((key) => ({ collection, key, row: after.get(key) }));

/**
 * @param {Difference[]} differences
 * @param {[key: string, text: string | null][]} replaced Gains what was there, as each is written.
 */
function writeLocal(differences, replaced) {
  for (const { collection, key, row } of differences) {
    if (collection instanceof Collection) continue;
    const [storedKey, value] = collection.stored(key, row);
    const before = readText(storedKey);
    writeText(storedKey, JSON.stringify(value) ?? null);
    replaced.push([storedKey, before]);
  }
}

/** What waited for these keys is in what has just been written. @param {Difference[]} differences */
function settle(differences) {
  for (const { collection, key, row } of differences) {
    if (collection instanceof Collection) {
      noteSeen(collection.declaration, key, row);
      for (const write of waitingFor(collection.declaration)) if (write.key === key) write.end();
    } else release(collection.stored(key, row)[0]);
  }
  const names = [...new Set(differences.map(({ collection }) => collection.declaration.name))];
  if (names.length > 0) tellOtherTabs(names);
  tell(names);
}

/**
 * @param {Kept[]} collections
 * @param {(contents: Contents) => void} change It sets and deletes rows, and changes none in place.
 * @param {(share: number) => void} [progress]
 */
export async function changeWhole(collections, change, progress) {
  /** @type {[string, string | null][]} */
  const replaced = [];
  /** @param {Rows} rows @param {() => void} stir */
  async function write(rows, stir) {
    const before = await contentsOf(collections, rows, stir);
    const after = new Map([...before].map(([declaration, kept]) => [declaration, new Map(kept)]));
    change(after);
    const differences = collections.flatMap((collection) => {
      const [was, is] = [before, after].map((one) => one.get(collection.declaration) ?? new Map());
      return differencesIn(collection, was, is);
    });
    // localStorage has no transactions, so it is put back if the database's fails.
    writeLocal(differences, replaced);
    const writes = differences.filter(({ collection }) => collection instanceof Collection);
    for (let done = 0; done < writes.length; done += BATCH) {
      stir();
      progress?.(done / writes.length);
      const batch = writes.slice(done, done + BATCH);
      await Promise.all(
        batch.map(({ collection, key, row }) => rows.put(collection.declaration, key, row)),
      );
    }
    return differences;
  }
  const differences = await transact("readwrite", write).catch((error) => {
    for (const [key, text] of replaced.reverse()) writeText(key, text);
    throw error;
  });
  settle(differences);
}

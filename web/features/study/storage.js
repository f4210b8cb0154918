// One record for each person and deck, so that starting one deck reads nothing of the others.
import { askToPersist, databaseOf } from "../../platform/database.js";
import { fromFile, toFile } from "./file.js";
import { merge } from "./history.js";

/** @import { History } from "./file.js" */
/** @import { Word } from "./history.js" */

const STORE = "histories";
const database = databaseOf("study", [STORE]);

/** What could not be stored still holds for this visit. @type {Map<string, Word[]>} */
const unstored = new Map();

export const hasUnstored = () => unstored.size > 0;

/**
 * @param {string} person
 * @param {string} lineage
 * @returns {Promise<Word[]>}
 */
export async function readWords(person, lineage) {
  const stored = await database()
    .then((opened) => opened.get(STORE, [person, lineage]))
    .catch(() => undefined);
  return unstored.get(`${person} ${lineage}`) ?? stored?.words ?? [];
}

/**
 * In one transaction, so that two tabs both count.
 * @param {string} person
 * @param {string} lineage
 * @param {(words: Word[]) => Word[]} change
 */
async function rewrite(person, lineage, change) {
  const { store, done } = (await database()).transaction(STORE, "readwrite");
  const write = async () => {
    const words = change((await store.get([person, lineage]))?.words ?? []);
    await store.put({ person, lineage, words }, [person, lineage]);
  };
  await Promise.all([write(), done]);
}

/**
 * @param {string} person
 * @param {string} lineage
 * @param {(words: Word[]) => Word[]} change
 * @returns {Promise<boolean>} Whether it was stored.
 */
export async function changeWords(person, lineage, change) {
  const key = `${person} ${lineage}`;
  try {
    await rewrite(person, lineage, (words) => change(merge(words, unstored.get(key) ?? [])));
    unstored.delete(key);
    askToPersist();
    return true;
  } catch {
    unstored.set(key, change(await readWords(person, lineage)));
    return false;
  }
}

/** @returns {Promise<[person: string, lineage: string][]>} */
export const studied = () =>
  database()
    .then((opened) => /** @type {Promise<any>} */ (opened.getAllKeys(STORE)))
    .catch(() => []);

/** @param {string} person */
export const forget = async (person) =>
  (await database()).delete(STORE, IDBKeyRange.bound([person], [person, []]));

export const writeBackup = async () => toFile(await (await database()).getAll(STORE));

/** @param {unknown} data */
export async function mergeBackup(data) {
  for (const { person, lineage, words } of fromFile(data)) {
    await rewrite(person, lineage, (own) => merge(own, words));
  }
}

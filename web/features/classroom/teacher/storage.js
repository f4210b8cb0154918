// The teacher's assignments and their entries. Reading gives nothing where storage is blocked.
import { askToPersist, databaseOf } from "../../../platform/database.js";

/** @import { Entry } from "./gradebook.js" */

/**
 * @typedef {object} Assignment
 * @property {import("../envelope.js").Keys} keys
 * @property {import("../terms.js").Terms} terms
 * @property {import("../../../household/decks/index.js").Deck} deck As it was set, whatever edits follow.
 * @property {number} at
 * @property {string} classList As it was typed.
 * @property {boolean} [isInHiragana] For the pupils, whatever her own language.
 * @property {import("../post.js").Lesson | null} [lesson]
 */

const database = databaseOf("classroom", ["assignments", "entries"]);

/** @param {string} id */
const entriesUnder = (id) => IDBKeyRange.bound([id], [id, []]);

/** @param {string} store @param {IDBKeyRange} [range] */
const readAll = (store, range) =>
  database()
    .then((opened) => opened.getAll(store, range))
    .catch(() => []);

/** @returns {Promise<Assignment[]>} The latest first. */
export const allAssignments = async () =>
  (await readAll("assignments")).sort((a, b) => b.at - a.at);

/** @param {string} id @returns {Promise<Entry[]>} */
export const entriesOf = (id) => readAll("entries", entriesUnder(id));

/** @param {Assignment} assignment */
export async function putAssignment(assignment) {
  await (await database()).put("assignments", assignment, assignment.keys.id);
  askToPersist();
}

/** @param {string} id @param {Entry} entry */
export const putEntry = async (id, entry) =>
  (await database()).put("entries", entry, [id, entry.pupil]);

/** @param {string} id */
export async function deleteAssignment(id) {
  const transaction = (await database()).transaction(["assignments", "entries"], "readwrite");
  await Promise.all([
    transaction.objectStore("assignments").delete(id),
    transaction.objectStore("entries").delete(entriesUnder(id)),
    transaction.done,
  ]);
}

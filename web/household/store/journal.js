// The database's changes that a page was left with. localStorage takes them at once, and the next
// visit brings them in.
import { isText, shaped } from "../../platform/shapes.js";
import { keysStartingWith, read, writeText } from "../../platform/store.js";
import { isRow, joined } from "./rows.js";

/** @import { Rows } from "./database.js" */
/** @import { Declaration, Row } from "./store.js" */

/**
 * @typedef {object} Entry
 * @property {string} name Its collection's.
 * @property {string} key
 * @property {Row} [row] None, for a deletion.
 * @property {number} [basis] The `changed` of the row that it was made from.
 */

const JOURNAL = "journal:";

const isEntry = shaped({ name: isText, key: isText });

/** Returns whether there was room. @param {string} id @param {Entry} entry */
export function keep(id, entry) {
  try {
    writeText(JOURNAL + id, JSON.stringify(entry));
    return true;
  } catch {
    return false;
  }
}

/** @param {string} id */
export const has = (id) => read(JOURNAL + id) !== undefined;

/** @param {string} id */
export const drop = (id) => writeText(JOURNAL + id, null);

/** Oldest first. */
export const entryIds = () =>
  keysStartingWith(JOURNAL)
    .map((key) => key.slice(JOURNAL.length))
    .sort();

/**
 * A row that has changed since is merged, and one that has been deleted since stays so.
 * @param {string} id
 * @param {Declaration<any>[]} declarations
 * @param {Rows} rows
 */
export async function replay(id, declarations, rows) {
  const entry = read(JOURNAL + id);
  const declaration = isEntry(entry) && declarations.find(({ name }) => name === entry.name);
  if (!declaration) return;
  const { key, row, basis } = /** @type {Entry} */ (entry);
  const stored = await rows.get(declaration, key);
  if (!row) return rows.put(declaration, key, undefined);
  if (!isRow(declaration, row) || (!stored && basis !== undefined)) return;
  const next = stored?.changed === basis ? row : joined(declaration, stored, row);
  await rows.put(declaration, key, { ...next, madeBy: row.madeBy });
}

// Drafts between visits, each under a key of its own. A draft is written at once, so that a reload
// straight after a key finds it. Its photos, and a list too long for that, go in the database.

import { libraryEntries, withDatabase } from "../../../household/decks/index.js";
import { newId } from "../../../platform/ids.js";
import { isTextList } from "../../../platform/shapes.js";
import { keysStartingWith, read, remove, write } from "../../../platform/store.js";
import { BLANK_LIST } from "../lists/list.js";
import { blankDraft, draftOfEntry, isEmpty, isSameList } from "./draft.js";

/** @import { Draft } from "./draft.js" */

/**
 * @typedef {object} Kept
 * @property {string} key
 * @property {string} [stamp] New each time it is written.
 * @property {string} [tab] The one it was written in.
 * @property {Draft} draft
 */

const VERSION = 1;
/** The first release's only draft has this key, and every other has more after it. */
const KEY = "deck-draft";
/** More would take the room that saved games need. */
const MOST_AT_ONCE = 100_000;

/** What storage would not take still lasts for the visit. @type {Map<string, Kept>} */
const unstored = new Map();
/** What the database holds for each key. @type {Map<string, Partial<Draft>>} */
const bulks = new Map();

export const newDraftKey = () => `${KEY}:${newId()}`;

/**
 * @param {string} key
 * @param {string} tab
 * @param {Draft} draft
 * @returns {Promise<boolean>} Whether a reload will find all of it.
 */
export async function keepDraft(key, tab, draft) {
  const { photoRows, list, ...rest } = draft;
  const isLong = JSON.stringify(list).length > MOST_AT_ONCE;
  const bulk = { photoRows, list: isLong ? list : undefined };
  const hasBulk = isLong || photoRows.length > 0;
  // Another tab may have taken this key's draft over.
  const last = read(key) ? bulks.get(key) : undefined;
  const kept = { key, stamp: newId(), tab, draft };
  unstored.set(key, kept);
  const light = { ...rest, list: isLong ? undefined : list };
  let isStored = write(key, { ...kept, version: VERSION, hasBulk, draft: light });
  if (hasBulk && (last?.photoRows !== photoRows || last.list !== bulk.list)) {
    bulks.delete(key);
    if (await withDatabase((opened) => opened.put("decks", { id: key, ...bulk })))
      bulks.set(key, bulk);
    else isStored = false;
  }
  if (isStored && unstored.get(key) === kept) unstored.delete(key);
  return isStored;
}

/**
 * @param {Pick<Kept, "key" | "stamp">} kept With a stamp, it stays if it has been written since.
 */
export async function dropDraft({ key, stamp }) {
  if (stamp && stamp !== (unstored.get(key) ?? read(key))?.stamp) return;
  unstored.delete(key);
  bulks.delete(key);
  remove(key);
  await withDatabase((opened) => opened.delete("decks", key));
}

/** @param {string} key */
const bulkOf = (key) => withDatabase((opened) => opened.get("decks", key));

/**
 * The first release went on calling its draft an edit when another list had been pasted over it.
 * @param {any} stored
 * @returns {Promise<Draft>}
 */
async function firstReleaseDraft({ text, chosen, languages, title, edited }) {
  const photoRows = (await bulkOf(KEY))?.photoRows ?? [];
  const entry = (await libraryEntries()).find(({ id }) => id === edited);
  const edit = entry && draftOfEntry(entry);
  const start = edit && isSameList(edit.list.text, text) ? edit : blankDraft();
  return { ...start, list: { text, chosen }, photoRows, languages, title, revised: Date.now() };
}

/**
 * @param {string} key
 * @returns {Promise<Kept | undefined>}
 */
async function readDraft(key) {
  const stored = read(key);
  if (
    key === KEY &&
    typeof stored?.text === "string" &&
    stored.chosen &&
    isTextList(stored.languages)
  ) {
    return { key, draft: await firstReleaseDraft(stored) };
  }
  if (stored?.version !== VERSION || !isTextList(stored.draft?.languages)) return undefined;
  const bulk = stored.hasBulk ? await bulkOf(key) : undefined;
  const list = stored.draft.list ?? bulk?.list ?? BLANK_LIST;
  const draft = { ...stored.draft, list, photoRows: bulk?.photoRows ?? [] };
  return { key, stamp: stored.stamp, tab: stored.tab, draft };
}

/** @returns {Promise<Kept[]>} The latest first. */
export async function keptDrafts() {
  const keys = new Set([...keysStartingWith(KEY), ...unstored.keys()]);
  const found = await Promise.all([...keys].map((key) => unstored.get(key) ?? readDraft(key)));
  return found
    .flatMap((kept) => (kept && !isEmpty(kept.draft) ? kept : []))
    .sort((a, b) => b.draft.revised - a.draft.revised);
}

// The draft between visits. Its text is written at once, so that a reload straight after a key
// finds it. Its photos are too big for that, and go in the database.
import { isTextList } from "../../../platform/shapes.js";
import { read, write } from "../../../platform/store.js";
import { LIMITS } from "../limits.js";
import { withDatabase } from "../storage.js";
import { BLANK } from "./draft.js";

/** @import { Draft } from "./draft.js" */

const KEY = "deck-draft";

/** @type {Draft | undefined} */
let current;

/** @returns {Draft} Without its photos, the first time: `restorePhotos` brings those. */
export function currentDraft() {
  if (current) return current;
  const stored = read(KEY);
  const isWhole = typeof stored?.text === "string" && stored.chosen && isTextList(stored.languages);
  current = { ...BLANK, ...(isWhole && stored) };
  return /** @type {Draft} */ (current);
}

/** @type {Promise<void> | undefined} */
let restored;

export function restorePhotos() {
  restored ??= withDatabase((opened) => opened.get("decks", KEY)).then((stored) => {
    if (stored) current = { ...currentDraft(), photoRows: stored.photoRows };
  });
  return restored;
}

/**
 * @param {Draft} draft
 * @returns {Promise<boolean>} Whether a reload will find all of it.
 */
export async function keepDraft(draft) {
  const { photoRows, ...typed } = draft;
  const hadPhotos = currentDraft().photoRows;
  current = draft;
  // A list past the limit would take the room that saved games need.
  const written = draft.text.length <= LIMITS.listBytes && write(KEY, typed);
  if (photoRows === hadPhotos) return written;
  const stored = await withDatabase((opened) => opened.put("decks", { id: KEY, photoRows }));
  return written && stored !== undefined;
}

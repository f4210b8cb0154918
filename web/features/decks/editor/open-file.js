// Files that were chosen in the editor or dropped on it.

import { sayInModal } from "../../../ui/legacy/modal.js";
import { words } from "../../../words/language.js";
import { countPhotos } from "../deck.js";
import { sayWithUndo } from "../library/controls.js";
import { LIMITS } from "../limits.js";
import { draftOf } from "./draft.js";
import { isPhoto, openFile } from "./files.js";
import { currentDraft, restorePhotos } from "./kept-draft.js";

/** @import { Draft } from "./draft.js" */
/** @import { Opened } from "./files.js" */

/**
 * Photos are added to the draft. A list or a deck takes the place of what was there.
 * @param {Draft} draft
 * @param {Opened} opened
 * @returns {Draft}
 */
function withOpened(draft, { list, deck, photo }) {
  if (deck) return draftOf(deck);
  if (list) return { ...draft, text: list, chosen: {} };
  return photo ? { ...draft, photoRows: [...draft.photoRows, [{ photo }, { photo }]] } : draft;
}

/**
 * Each file that cannot be used is named, and the rest go in.
 * @param {File[]} files
 * @param {(draft: Draft) => void} change
 */
export async function openFiles(files, change) {
  await restorePhotos();
  const [before, said] = [currentDraft(), words.decks];
  /** The names of the files that failed, by the reason. @type {Map<string, string[]>} */
  const failures = new Map();
  let [count, hasList] = [0, false];
  for (const [index, file] of files.entries()) {
    sayInModal(said.opening(index + 1, files.length));
    const isFull = isPhoto(file) ? countPhotos(currentDraft().photoRows) >= LIMITS.photos : hasList;
    const refusal = isPhoto(file) ? "too-many-photos" : "second-list";
    const opened = isFull
      ? {}
      : await openFile(file).catch(() => ({ error: /** @type {const} */ ("damaged") }));
    const error = isFull ? refusal : opened.error;
    if (error) {
      const reason = said.fileErrors[error];
      failures.set(reason, [...(failures.get(reason) ?? []), file.name]);
      continue;
    }
    count++;
    hasList ||= !isPhoto(file);
    change(withOpened(currentDraft(), opened));
  }
  const report = [...failures].map(([reason, names]) => `${names.join(words.comma)}: ${reason}`);
  if (count === 0) sayInModal(report.join(" "));
  else sayWithUndo([said.opened(count), ...report].join(" "), () => change(before));
}

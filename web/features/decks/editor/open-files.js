// Files that were chosen in the editor or dropped on it.

import { countPhotos, LIMITS } from "../../../household/decks/index.js";
import { words } from "../../../words/language.js";
import { previewOf } from "./draft.js";
import { isPhoto, openFile } from "./files.js";
import { isInDoubt } from "./status.js";

/** @import { FileError, Opened } from "./files.js" */

/** Names the files that could not be used, with the reason once for all that share it. */
export class Failures {
  /** @type {Map<FileError, string[]>} */
  #names = new Map();

  /**
   * @param {FileError} error
   * @param {File} file
   */
  add(error, { name }) {
    this.#names.set(error, [...(this.#names.get(error) ?? []), name]);
  }

  get sentences() {
    const { fileErrors } = words.decks;
    return [...this.#names].map(
      ([error, names]) => `${names.join(words.comma)}: ${fileErrors[error]}`,
    );
  }
}

/**
 * @param {import("./editing.js").Editing} editing
 * @param {Opened} opened
 * @returns {Promise<unknown>} Whether what was there has been left as an unfinished draft.
 */
async function putIn(editing, { list, deck, photo = "" }) {
  if (deck) return editing.openDeck(deck);
  if (list) return editing.openList(list);
  await editing.change({ photoRows: [...editing.draft.photoRows, [{ photo }, { photo }]] });
}

/**
 * Each file that cannot be used is named, and the rest go in.
 * @param {import("./screen.js").Editor} editor
 * @param {File[]} files
 */
export async function openFiles(editor, files) {
  const [said, { editing, screen }] = [words.decks, editor];
  const failures = new Failures();
  let [count, hasList, isSetAside] = [0, false, false];
  // A list goes first, since it may begin another draft, which the photos are then meant for.
  for (const [index, file] of files.toSorted((a, b) => +isPhoto(a) - +isPhoto(b)).entries()) {
    screen.say(said.opening(index + 1, files.length));
    const isFull = isPhoto(file) ? countPhotos(editing.draft.photoRows) >= LIMITS.photos : hasList;
    /** @type {Opened} */
    const opened = isFull
      ? { error: isPhoto(file) ? "too-many-photos" : "second-list" }
      : await openFile(file);
    if (opened.error) {
      failures.add(opened.error, file);
      continue;
    }
    count++;
    hasList ||= !isPhoto(file);
    if (await putIn(editing, opened)) isSetAside = true;
  }
  const isRead = previewOf(editing.draft).deck.rows.length > 0 && !isInDoubt(editing.draft);
  const report = [
    count > 0 && isRead && said.opened(count),
    isSetAside && said.setAside,
    ...failures.sentences,
  ];
  screen.say(report.filter(Boolean).join(" "));
  if (hasList) document.querySelector(".editor .preview")?.scrollIntoView();
}

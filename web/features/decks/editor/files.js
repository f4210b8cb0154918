// What a file that someone opens in the editor turns out to hold.
import { LIMITS, readDeckFile } from "../../../household/decks/index.js";
import { openListFile } from "../lists/files.js";
import { shrinkPhoto } from "./photos.js";

/**
 * @typedef {import("../../../household/decks/index.js").DeckError | import("../lists/files.js").ListFileError
 *   | "not-a-deck" | "photo-too-big" | "bad-photo" | "second-list"} FileError
 */

/** @typedef {{ list?: import("../lists/list.js").List, deck?: import("../../../household/decks/index.js").Deck, photo?: string, error?: FileError }} Opened */

/** Browsers know no type for some cameras' files. @param {File} file */
export const isPhoto = ({ type, name }) => type.startsWith("image/") || /\.hei[cf]$/i.test(name);

/** Chat apps may add ".txt" to a name. @param {File} file */
export const isDeckFile = ({ name }) => /\.json(\.txt)?$/i.test(name);

/**
 * A file can be moved or changed after it was chosen.
 * @param {File} file
 * @returns {Promise<Opened>}
 */
export const openFile = (file) => read(file).catch(() => ({ error: "damaged" }));

/**
 * @param {File} file
 * @returns {Promise<Opened>}
 */
async function read(file) {
  const { size } = file;
  if (isPhoto(file)) {
    if (size > LIMITS.photoBytes) return { error: "photo-too-big" };
    const photo = await shrinkPhoto(file);
    return photo ? { photo } : { error: "bad-photo" };
  }
  if (!isDeckFile(file)) return openListFile(file);
  return size > LIMITS.deckFileBytes ? { error: "too-big" } : readDeckFile(await file.text());
}

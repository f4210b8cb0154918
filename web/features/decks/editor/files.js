// What a file that someone opens in the editor turns out to hold.
import { LIMITS, readDeckFile } from "../../../household/decks/index.js";
import { listOfFile } from "../lists/list.js";
import { shrinkPhoto } from "./photos.js";

/**
 * @typedef {import("../../../household/decks/index.js").DeckError | "not-a-deck" | "spreadsheet" | "document" | "not-text"
 *   | "empty" | "list-too-big" | "photo-too-big" | "bad-photo" | "second-list"} FileError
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
  const { name, size } = file;
  if (isPhoto(file)) {
    if (size > LIMITS.photoBytes) return { error: "photo-too-big" };
    const photo = await shrinkPhoto(file);
    return photo ? { photo } : { error: "bad-photo" };
  }
  if (/\.(xls[xmb]?|ods|numbers)$/i.test(name)) return { error: "spreadsheet" };
  if (/\.(pdf|docx?|pptx?|odt|rtf|pages)$/i.test(name)) return { error: "document" };
  if (isDeckFile(file)) {
    return size > LIMITS.deckFileBytes ? { error: "too-big" } : readDeckFile(await file.text());
  }
  if (size === 0) return { error: "empty" };
  if (size > LIMITS.listBytes) return { error: "list-too-big" };
  const list = listOfFile(new Uint8Array(await file.arrayBuffer()));
  if (!list) return { error: "not-text" };
  return list.text.trim() ? { list } : { error: "empty" };
}

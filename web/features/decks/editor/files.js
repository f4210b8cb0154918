// What a file that someone opens in the editor turns out to hold.
import { readDeckFile } from "../deck-file.js";
import { LIMITS } from "../limits.js";
import { decodeText } from "../lists/decode.js";
import { shrinkPhoto } from "./photos.js";

/**
 * @typedef {import("../json.js").DeckError | "not-a-deck" | "spreadsheet" | "document" | "not-text"
 *   | "empty" | "list-too-big" | "photo-too-big" | "bad-photo"} FileError
 */

/** @typedef {{ list?: string, deck?: import("../deck.js").Deck, photo?: string, error?: FileError }} Opened */

/** Browsers know no type for some cameras' files. @param {File} file */
export const isPhoto = ({ type, name }) => type.startsWith("image/") || /\.hei[cf]$/i.test(name);

/**
 * @param {File} file
 * @returns {Promise<Opened>}
 */
export async function openFile(file) {
  const { name, size } = file;
  if (isPhoto(file)) {
    if (size > LIMITS.photoBytes) return { error: "photo-too-big" };
    const photo = await shrinkPhoto(file);
    return photo ? { photo } : { error: "bad-photo" };
  }
  if (/\.(xls[xmb]?|ods|numbers)$/i.test(name)) return { error: "spreadsheet" };
  if (/\.(pdf|docx?|pptx?|odt|rtf|pages)$/i.test(name)) return { error: "document" };
  // Chat apps may add ".txt" to a name.
  if (/\.json(\.txt)?$/i.test(name)) {
    return size > LIMITS.deckFileBytes ? { error: "too-big" } : readDeckFile(await file.text());
  }
  if (size === 0) return { error: "empty" };
  if (size > LIMITS.listBytes) return { error: "list-too-big" };
  const list = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (list === null || list.includes("\0")) return { error: "not-text" };
  return list.trim() ? { list } : { error: "empty" };
}

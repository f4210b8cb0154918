// A file that should hold a list: text in some encoding, or a workbook.
import { LIMITS } from "../../../household/decks/index.js";
import { listOfFile, listOfSheets } from "./list.js";

/**
 * @typedef {"spreadsheet" | "document" | "anki" | "not-text" | "empty" | "damaged" | "locked"
 *   | "list-too-big" | "workbook-too-big"} ListFileError
 */

/** @typedef {{ list: import("./list.js").List, error?: undefined } | { list?: undefined, error: ListFileError }} OpenedList */

/** Kinds that cannot be read, each with its own advice. @type {[ListFileError, RegExp][]} */
const REFUSED = [
  ["spreadsheet", /\.(xlsb?|ods|numbers)$/i],
  ["document", /\.(pdf|docx?|pptx?|odt|rtf|pages)$/i],
  ["anki", /\.(apkg|colpkg)$/i],
];

/** The first byte of Office's older container, in which it also keeps a workbook that has a password. */
const COMPOUND_FILE = 0xd0;

/**
 * @param {File} file
 * @returns {Promise<OpenedList>}
 */
async function readWorkbook(file) {
  if (file.size > LIMITS.workbookBytes) return { error: "workbook-too-big" };
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (bytes[0] === COMPOUND_FILE) return { error: "locked" };
  const sheets = await (await import("./workbook.js")).sheetsOf(bytes);
  if (!sheets) return { error: "workbook-too-big" };
  if (sheets.length === 0) return { error: "empty" };
  const list = listOfSheets(sheets);
  return JSON.stringify(list.sheets).length > LIMITS.listBytes
    ? { error: "workbook-too-big" }
    : { list };
}

/**
 * @param {File} file
 * @returns {Promise<OpenedList>}
 */
async function read(file) {
  const [refusal] = REFUSED.find(([, ending]) => ending.test(file.name)) ?? [];
  if (refusal) return { error: refusal };
  if (file.size === 0) return { error: "empty" };
  if (/\.xls[xm]$/i.test(file.name)) return readWorkbook(file);
  if (file.size > LIMITS.listBytes) return { error: "list-too-big" };
  const list = listOfFile(new Uint8Array(await file.arrayBuffer()));
  if (!list) return { error: "not-text" };
  return list.text.trim() ? { list } : { error: "empty" };
}

/**
 * @param {File} file
 * @returns {Promise<OpenedList>}
 */
export const openListFile = (file) => read(file).catch(() => ({ error: "damaged" }));

// An Excel file's sheets as rows of text.
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import { LIMITS } from "../../../household/decks/index.js";
import { formatsIn, withNumbersShown } from "./number-formats.js";

/** @typedef {{ name: string, rows: string[][] }} NamedSheet */

/** The library fills in every cell up to the furthest, and one far out would take all the memory. */
const MOST_CELLS = 2_000_000;
const LAST_ROW = 1_048_576;
/** Excel's own precision, which hides the error in a sum such as 0.1 + 0.2. */
const DIGITS = 15;

/**
 * @param {Uint8Array} bytes
 * @returns {Record<string, Uint8Array> | undefined} Its XML, unless that is past the limit.
 */
function unpack(bytes) {
  let size = 0;
  const files = unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (!/\.(xml|rels)$/.test(name)) return false;
      size += originalSize;
      return size <= LIMITS.workbookBytes;
    },
  });
  return size <= LIMITS.workbookBytes ? files : undefined;
}

/** How many cells lie between a sheet's corner and its furthest values. @param {string} xml */
function extentOf(xml) {
  let [rows, columns, lastRow] = [0, 0, 0];
  for (const [, letters, row, end] of xml.matchAll(/\sr=["']([A-Z]*)(\d+)["'][^<>]*?(\/?)>/g)) {
    lastRow = Math.max(lastRow, Number(row));
    if (!letters || end) continue;
    const column = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
    [rows, columns] = [Math.max(rows, Number(row)), Math.max(columns, column)];
  }
  return lastRow > LAST_ROW ? Number.POSITIVE_INFINITY : Math.max(rows * columns, lastRow);
}

/** @param {Record<string, Uint8Array>} files */
function withFormatsApplied(files) {
  const xmlOf = (/** @type {string} */ name) => (name in files ? strFromU8(files[name]) : "");
  const formats = formatsIn(xmlOf("xl/styles.xml"));
  const isFrom1904 = /date1904="(1|true)"/.test(xmlOf("xl/workbook.xml"));
  const sheets = Object.keys(files)
    .filter((name) => name.startsWith("xl/worksheets/"))
    .map((name) => [name, strToU8(withNumbersShown(xmlOf(name), formats, isFrom1904))]);
  return { ...files, ...Object.fromEntries(sheets) };
}

/** @param {unknown} value */
function textOf(value) {
  if (typeof value === "number") return `${Number(value.toPrecision(DIGITS))}`;
  if (typeof value === "boolean") return `${value}`.toUpperCase();
  if (!(value instanceof Date)) return `${value ?? ""}`;
  const [date, time] = new Date(value.getTime() + 500).toISOString().slice(0, 16).split("T");
  // A time of day is a date before Excel's calendar begins.
  if (value.getUTCFullYear() < 1900) return time;
  return time === "00:00" ? date : `${date} ${time}`;
}

/**
 * It rejects if the file is damaged.
 * @param {Uint8Array} bytes
 * @returns {Promise<NamedSheet[] | undefined>} Those with anything on them, unless the file is too big.
 */
export async function sheetsOf(bytes) {
  const files = unpack(bytes);
  if (!files) return undefined;
  const cells = Object.values(files).reduce((sum, xml) => sum + extentOf(strFromU8(xml)), 0);
  if (cells > MOST_CELLS) return undefined;
  // Packed again uncompressed, since the library would inflate it in a worker, which the page forbids.
  const sheets = await readWorkbook(new Blob([zipSync(withFormatsApplied(files), { level: 0 })]));
  return sheets
    .map(({ sheet, data }) => ({
      name: sheet,
      rows: data.filter((row) => row.some((value) => value !== null)).map((row) => row.map(textOf)),
    }))
    .filter(({ rows }) => rows.length > 0);
}

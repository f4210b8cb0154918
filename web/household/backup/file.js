// The backup file. docs/storage.md describes it.
import { today } from "../../platform/dates.js";
import { nextTask } from "../../platform/tasks.js";
import { COLLECTIONS } from "../collections.js";
import { mergeRow } from "../contents.js";
import { RECORDS_FORMAT, readRecordsFile } from "../migration/records-file.js";
import { isRow, textOf } from "../store/rows.js";
import { checksumOf } from "./checksum.js";

/** @import { Contents } from "../store/store.js" */

/** @typedef {"wrong-file" | "deck-file" | "cut" | "damaged" | "newer-version" | "too-large"} FileError */
/** @typedef {{ contents: Contents, error?: undefined } | { contents?: undefined, error: FileError }} Reading */
/** @typedef {(share: number) => void} Progress */

const FORMAT = "shinkei-suijaku-backup";
const DECK_FORMAT = "shinkei-suijaku-deck";
const VERSION = 1;
export const MOST_BYTES = 400_000_000;
/** Of text, between two chances for the screen to paint. */
const STRIDE = 500_000;

/**
 * Sums the values rather than the file's text, so that an editor may lay the file out anew.
 * @param {unknown[]} lines
 * @param {Progress} [progress]
 */
async function spelledOut(lines, progress) {
  const texts = [];
  let [checksum, sincePaint] = [checksumOf(""), 0];
  for (const line of lines) {
    const text = textOf(line);
    checksum = checksumOf(text, checksum);
    texts.push(text);
    sincePaint += text.length;
    if (sincePaint < STRIDE) continue;
    sincePaint = 0;
    progress?.(texts.length / lines.length);
    await nextTask();
  }
  return { texts, checksum };
}

/**
 * @param {Contents} contents
 * @param {Progress} [progress]
 */
export async function writeBackupFile(contents, progress) {
  const lines = [...contents].flatMap(([{ name }, rows]) =>
    [...rows.keys()].sort().map((key) => [name, rows.get(key)?.changed, rows.get(key)?.value]),
  );
  const { texts, checksum } = await spelledOut(lines, progress);
  const head = `{"format":"${FORMAT}","version":${VERSION},"checksum":${checksum},"records":[\n`;
  return new File([head, texts.join(",\n"), "\n]}\n"], `${FORMAT}-${today()}.json`, {
    type: "application/json",
  });
}

/**
 * @param {any} file Parsed.
 * @param {Progress} [progress]
 * @returns {Promise<Reading>}
 */
async function contentsOf({ version, checksum, records }, progress) {
  if (version > VERSION) return { error: "newer-version" };
  const isWhole =
    version === VERSION &&
    Array.isArray(records) &&
    records.every(Array.isArray) &&
    checksum === (await spelledOut(records, progress)).checksum;
  if (!isWhole) return { error: "damaged" };
  const declarations = new Map(
    COLLECTIONS.map(({ declaration }) => [declaration.name, declaration]),
  );
  /** @type {Contents} */
  const contents = new Map();
  for (const [name, changed, value] of records) {
    const [declaration, row] = [declarations.get(name), { value, changed }];
    if (!declaration) return { error: "newer-version" };
    if (!isRow(declaration, row)) return { error: "damaged" };
    mergeRow(contents, declaration, row);
  }
  return { contents };
}

/** @param {string} text It is no JSON. @returns {FileError} */
function faultIn(text) {
  if (![FORMAT, RECORDS_FORMAT].some((format) => text.includes(format))) return "wrong-file";
  return /(\]\s*|"moreChecksum":\s*\d+\s*)}\s*$/.test(text.slice(-100)) ? "damaged" : "cut";
}

/**
 * A backup, or the records file of an earlier release.
 * @param {Blob} file
 * @param {Progress} [progress]
 * @returns {Promise<Reading>}
 */
export async function readBackupFile(file, progress) {
  if (file.size > MOST_BYTES) return { error: "too-large" };
  let [text, parsed] = ["", /** @type {any} */ (null)];
  try {
    text = await file.text();
    parsed = JSON.parse(text);
  } catch {
    return { error: faultIn(text) };
  }
  if (parsed?.format === FORMAT) return contentsOf(parsed, progress);
  if (parsed?.format === RECORDS_FORMAT) return readRecordsFile(parsed);
  return { error: parsed?.format === DECK_FORMAT ? "deck-file" : "wrong-file" };
}

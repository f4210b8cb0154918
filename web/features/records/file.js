import { hashOf } from "./pages.js";
import { isResult, OPTIONAL_FIELDS, REQUIRED_FIELDS, trimmed } from "./results.js";

/** @import { Result } from "./types.js" */
/** @typedef {"wrong-file" | "damaged" | "newer-version" | "too-large"} FileError */

const FORMAT = "shinkei-suijaku-records";
/** A file with nothing but what the first version holds is still written as that. */
const VERSION = 2;
/** About a million results, or a third of that with the evidence for ranks. */
const MOST_BYTES = 200_000_000;

/** @param {Blob} file */
export const fitsImport = (file) => file.size <= MOST_BYTES;

// These sum the values rather than the file's text, so that an editor may lay the file out anew.
/** @param {Result[]} results */
const checksumOf = (results) => hashOf(JSON.stringify(results, REQUIRED_FIELDS));
/** @param {Result[]} results Trimmed. */
const fullChecksumOf = (results) => hashOf(JSON.stringify(results));
/** @type {(key: string, value: any) => unknown} */
const inOrder = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
/** @param {unknown} more */
const moreChecksumOf = (more) => hashOf(JSON.stringify(more, inOrder));

/** Nothing but a version, empty lists and empty tables. @param {any} part @returns {boolean} */
const isEmpty = (part) =>
  typeof (part ?? {}) === "object" &&
  Object.entries(part ?? {}).every(([key, value]) => key === "version" || isEmpty(value));

/**
 * @param {Result[]} stored
 * @param {Record<string, unknown>} parts What other features keep, by their keys.
 */
export function recordsFile(stored, parts = {}) {
  const more = Object.fromEntries(Object.entries(parts).filter(([, part]) => !isEmpty(part)));
  const results = stored.map(trimmed);
  const hasOptional = results.some((result) => OPTIONAL_FIELDS.some((field) => field in result));
  const content = {
    format: FORMAT,
    version: isEmpty(more) && !results.some(({ lineage }) => lineage) ? 1 : VERSION,
    checksum: checksumOf(results),
    fullChecksum: hasOptional ? fullChecksumOf(results) : undefined,
    results,
    ...(!isEmpty(more) && { more, moreChecksum: moreChecksumOf(more) }),
  };
  return new File([JSON.stringify(content)], `${FORMAT}.json`, { type: "application/json" });
}

/**
 * @param {Blob} file
 * @returns {Promise<{ results: Result[], more: Record<string, unknown> } | { error: FileError }>}
 */
export async function readRecordsFile(file) {
  if (!fitsImport(file)) return { error: "too-large" };
  let text = "";
  let content;
  try {
    text = await file.text();
    content = JSON.parse(text);
  } catch {
    return { error: text.includes(FORMAT) ? "damaged" : "wrong-file" };
  }
  if (content?.format !== FORMAT) return { error: "wrong-file" };
  const { version, checksum, fullChecksum, more, moreChecksum } = content;
  if (version > VERSION) return { error: "newer-version" };
  if (![1, VERSION].includes(version) || !Array.isArray(content.results))
    return { error: "damaged" };
  if (!content.results.every(isResult)) return { error: "damaged" };
  const results = content.results.map(trimmed);
  const isWhole =
    checksum === checksumOf(results) &&
    (fullChecksum === undefined || fullChecksum === fullChecksumOf(results)) &&
    moreChecksum === (more && moreChecksumOf(more));
  return isWhole ? { results, more: { ...more } } : { error: "damaged" };
}

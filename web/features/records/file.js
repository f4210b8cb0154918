import { hashOf } from "./pages.js";
import { isResult, OPTIONAL_FIELDS, REQUIRED_FIELDS, trimmed } from "./results.js";

/** @import { Result } from "./types.js" */
/** @typedef {"wrong-file" | "damaged" | "newer-version" | "too-large"} FileError */

const FORMAT = "shinkei-suijaku-records";
const VERSION = 1;
const MOST_BYTES = 50_000_000;
const MOST_RESULTS = 50_000;

// Both sum the values rather than the file's text, so that an editor may lay the file out anew.
/** @param {Result[]} results */
const checksumOf = (results) => hashOf(JSON.stringify(results, REQUIRED_FIELDS));
/** @param {Result[]} results Trimmed. */
const fullChecksumOf = (results) => hashOf(JSON.stringify(results));

/** @param {Result[]} stored */
export function recordsFile(stored) {
  const results = stored.map(trimmed);
  const hasMore = results.some((result) => OPTIONAL_FIELDS.some((field) => field in result));
  const content = {
    format: FORMAT,
    version: VERSION,
    checksum: checksumOf(results),
    fullChecksum: hasMore ? fullChecksumOf(results) : undefined,
    results,
  };
  return new File([JSON.stringify(content)], `${FORMAT}.json`, { type: "application/json" });
}

/**
 * @param {Blob} file
 * @returns {Promise<{ results: Result[] } | { error: FileError }>}
 */
export async function readRecordsFile(file) {
  if (file.size > MOST_BYTES) return { error: "too-large" };
  let text = "";
  let content;
  try {
    text = await file.text();
    content = JSON.parse(text);
  } catch {
    return { error: text.includes(FORMAT) ? "damaged" : "wrong-file" };
  }
  if (content?.format !== FORMAT) return { error: "wrong-file" };
  const { version, checksum, fullChecksum } = content;
  if (version > VERSION) return { error: "newer-version" };
  if (version !== VERSION || !Array.isArray(content.results)) return { error: "damaged" };
  if (content.results.length > MOST_RESULTS) return { error: "too-large" };
  if (!content.results.every(isResult)) return { error: "damaged" };
  const results = content.results.map(trimmed);
  const isWhole =
    checksum === checksumOf(results) &&
    (fullChecksum === undefined || fullChecksum === fullChecksumOf(results));
  return isWhole ? { results } : { error: "damaged" };
}

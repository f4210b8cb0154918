import { FIELDS, isResult } from "./records.js";

/** @import { Result } from "./records.js" */
/** @typedef {"wrong-file" | "damaged" | "newer-version" | "too-large"} FileError */

const FORMAT = "shinkei-suijaku-records";
const VERSION = 1;
const MOST_BYTES = 20_000_000;
const MOST_RESULTS = 50_000;

const fields = Object.keys(FIELDS);

/**
 * 32-bit FNV-1a, of the values rather than the text, so that an editor may lay the file out anew.
 * @param {Result[]} results
 */
function checksumOf(results) {
  const text = JSON.stringify(results, fields);
  let hash = 2166136261;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 16777619);
  return hash >>> 0;
}

/** @param {Result[]} results */
export function recordsFile(results) {
  const content = { format: FORMAT, version: VERSION, checksum: checksumOf(results), results };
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
  const { version, checksum, results } = content;
  if (version > VERSION) return { error: "newer-version" };
  if (version !== VERSION || !Array.isArray(results)) return { error: "damaged" };
  if (results.length > MOST_RESULTS) return { error: "too-large" };
  if (!results.every(isResult) || checksum !== checksumOf(results)) return { error: "damaged" };
  return { results };
}

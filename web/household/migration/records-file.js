// The records file, versions 1 and 2, which releases before the backup exported.
import { checksumOf } from "../backup/checksum.js";
import { isResult } from "../results/collections.js";
import { textOf } from "../store/rows.js";
import { converted } from "./conversion.js";
import { Old } from "./old-storage.js";

/** @import { Reading } from "../backup/file.js" */

export const RECORDS_FORMAT = "shinkei-suijaku-records";
const LAST_VERSION = 2;

const REQUIRED = ["id", "at", "setup", "daily", "outcome", "setsBest", "ms", "turns", "pairs"];
const OPTIONAL = ["relaxed", "late", "deckTitle", "lineage", "seats"];
const OF_A_SEAT = ["person", "pairs", "recall"];

/** @param {any} value @param {string[]} fields */
const only = (value, fields) => Object.fromEntries(fields.map((field) => [field, value[field]]));

/** @param {any} result */
const inOrder = (result) =>
  only(
    { ...result, seats: result.seats?.map((/** @type {any} */ seat) => only(seat, OF_A_SEAT)) },
    [...REQUIRED, ...OPTIONAL],
  );

/** @param {any} file */
const isWhole = ({ results, checksum, fullChecksum, more, moreChecksum }) =>
  Array.isArray(results) &&
  results.every(isResult) &&
  checksum === checksumOf(JSON.stringify(results, REQUIRED)) &&
  [undefined, checksumOf(JSON.stringify(results.map(inOrder)))].includes(fullChecksum) &&
  moreChecksum === (more && checksumOf(textOf(more)));

/** As the browser that exported it held it. @param {any} file */
function storageBehind({ results, more = {} }) {
  const old = new Old();
  /** @type {(store: string, values?: any[]) => unknown} */
  const fill = (store, values = []) =>
    old.stores.set(
      store,
      values.map((value) => ["", value]),
    );
  for (const key of ["people", "animals", "children"]) old.keys.set(key, more[key]);
  fill("results", [results.map((/** @type {any} */ result) => [result.id, result])]);
  fill("race/contests", more.races?.contests);
  fill("race/firsts", more.races?.firsts);
  fill(
    "study/histories",
    more.study?.histories?.map((/** @type {any} */ { words, ...history }) => ({
      ...history,
      words: words.map((/** @type {any} */ { sides, ...answers }) => ({ sides, answers })),
    })),
  );
  return old;
}

/**
 * Its people get ids that follow from the file, so that reading it again finds the same people.
 * @param {any} file Parsed.
 * @returns {Reading}
 */
export function readRecordsFile(file) {
  if (file.version > LAST_VERSION) return { error: "newer-version" };
  if (![1, LAST_VERSION].includes(file.version) || !isWhole(file)) return { error: "damaged" };
  const source = `${file.checksum} ${file.moreChecksum}`;
  /** @type {Parameters<typeof converted>[1]} */
  const idFor = (_, key) => `file-${checksumOf(source + key).toString(36)}`;
  return { contents: converted(storageBehind(file), idFor) };
}

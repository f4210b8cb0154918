// The races that have been run, and the first attempts that count in them. Any of this can reject.
import { databaseOf } from "../../platform/database.js";
import { isCount, isTextList } from "../../platform/shapes.js";

/** @import { Contest, FirstAttempt } from "./types.js" */

const VERSION = 1;
const database = databaseOf("race", ["contests", "firsts"]);

/** @param {any} run */
const isRun = (run) => [run?.ms, run?.turns, run?.pairs].every(isCount);

/** @param {any} value @returns {value is Contest} */
const isContest = (value) =>
  isTextList([value?.code, value?.query, value?.friend]) &&
  [value.at, value.namedAt].every(isCount) &&
  [value.own, value.rival].every(isRun) &&
  ["won", "drawn", "lost"].includes(value.outcome) &&
  ["pairs", "turns", "time", null].includes(value.decidedBy);

/** @param {any} value @returns {value is FirstAttempt} */
const isFirstAttempt = (value) => isTextList([value?.deal, value?.code]) && isCount(value.at);

/**
 * Stores a value, joined with any that is there already, and returns what is stored.
 * @template T
 * @param {string} name
 * @param {string} key
 * @param {T} value
 * @param {(stored: T) => T} join
 */
async function merge(name, key, value, join) {
  const { store, done } = (await database()).transaction(name, "readwrite");
  const stored = await store.get(key);
  const joined = stored ? join(stored) : value;
  await Promise.all([store.put(joined, key), done]);
  return joined;
}

/** @template {{ at: number }} T @param {T} stored @param {T} other */
const earlier = (stored, other) => (other.at < stored.at ? other : stored);

/** The earlier one stays. @param {FirstAttempt} first */
export const keepFirst = (first) =>
  merge("firsts", first.deal, first, (stored) => earlier(stored, first));

/** The earlier result stays, with the name that was typed last. @param {Contest} contest */
export const keepContest = (contest) =>
  merge("contests", contest.code, contest, (stored) => {
    const { friend, namedAt } = contest.namedAt >= stored.namedAt ? contest : stored;
    return { ...earlier(stored, contest), friend, namedAt };
  });

/** @param {string} deal @returns {Promise<FirstAttempt | undefined>} */
export const readFirst = async (deal) => (await database()).get("firsts", deal);

/** The latest first. */
export const readContests = async () =>
  (await (await database()).getAll("contests"))
    .filter(isContest)
    .sort((one, other) => other.at - one.at);

/** @param {string} code */
export const removeContest = async (code) => (await database()).delete("contests", code);

/** @param {string} deal */
export const removeFirst = async (deal) => (await database()).delete("firsts", deal);

/** @type {import("../../table/index.js").Hooks["backup"]} */
export const backup = {
  key: "races",
  async write() {
    const [contests, firsts] = [await readContests(), await (await database()).getAll("firsts")];
    return contests.length + firsts.length > 0 ? { version: VERSION, contests, firsts } : {};
  },
  async merge(/** @type {any} */ data) {
    const { version, contests, firsts } = data;
    if (version !== VERSION || !contests.every(isContest) || !firsts.every(isFirstAttempt)) {
      throw new TypeError("These races are damaged, or of a newer version.");
    }
    await Promise.all([...contests.map(keepContest), ...firsts.map(keepFirst)]);
  },
};

// Takes hand-ins, however they come. Every mark is from the teacher's own engine's replay of the moves.
import { Engine } from "../../../engine/index.js";
import { assignments, entries, keyOfEntry, mergedEntry } from "../../../household/classes/index.js";
import { cleanName } from "../../../household/names.js";
import { nextTask } from "../../../platform/tasks.js";
import { fromCode } from "../code.js";
import { addressOf, openHandIn } from "../envelope.js";
import { readLetter } from "../letter.js";
import { LIMITS } from "../limits.js";
import { paperOf } from "../paper.js";

/** @import { Assignment, Entry } from "../../../household/classes/index.js" */
/** @import { Letter } from "../letter.js" */

/** What a pupil is told in place of a receipt. @typedef {"illegal" | "full" | "too-many"} Refusal */

/**
 * @typedef {object} Taken
 * @property {"added" | "known" | "removed" | "unsaved" | "unread" | "cut" | "newer" | "not-hers" | "no-hand-in" | Refusal} outcome
 * @property {Assignment} [assignment]
 * @property {string} [name]
 * @property {string} [sender]
 * @property {Uint8Array} [receipt] Only once what it confirms is stored.
 */

/** Of a name, before it is cut to its characters. */
const MOST_UNITS = 2000;

/** By assignment, so that a long paste does not count the entries for each. @type {Map<string, number>} */
const headcounts = new Map();
entries.onChange((isFromOtherTab) => isFromOtherTab && headcounts.clear());

/** Takes a place for one more pupil, if there is one. @param {string} id */
async function admit(id) {
  let count = headcounts.get(id) ?? LIMITS.pupils;
  if (count >= LIMITS.pupils)
    count = (await entries.all(`${id}/`)).filter(({ marks }) => marks.length > 0).length;
  headcounts.set(id, count + 1);
  return count < LIMITS.pupils;
}

/**
 * @param {Assignment} assignment
 * @param {Entry} entry With no marks yet.
 * @param {Letter["attempts"]} attempts
 * @returns {Promise<Taken["outcome"]>}
 */
async function enter(assignment, entry, attempts) {
  if (entry.tries > LIMITS.attempts) return "too-many";
  const key = keyOfEntry(entry);
  const kept = await entries.get(key);
  if (kept?.marks.length === 0 && entry.tries <= kept.tries) return "removed";

  const paper = paperOf(assignment);
  const marks = [...(kept?.marks ?? [])];
  for (const { number, ...attempt } of attempts) {
    if (marks.some((mark) => mark.number === number)) continue;
    const mark = Engine.markAttempt(paper, attempt);
    if ("error" in mark) return "illegal";
    marks.push({ number, ...mark });
  }
  if (marks.length === 0) return "known";
  if (!kept?.marks.length && !(await admit(entry.assignment))) return "full";

  const isNews = marks.length !== kept?.marks.length || entry.tries > kept.tries;
  const fresh = { ...entry, marks: marks.sort((one, other) => one.number - other.number) };
  // With no news it is written all the same, since an earlier write may be waiting still.
  const isStored = await entries.update(key, (stored) =>
    stored ? (isNews ? mergedEntry(fresh, stored) : stored) : fresh,
  );
  if (!isStored) return "unsaved";
  return isNews ? "added" : "known";
}

/** @param {Uint8Array} envelope @returns {Promise<Taken>} */
async function take(envelope) {
  const address = addressOf(envelope);
  const [assignment] = address ? await assignments.all(address) : [];
  if (!assignment) return { outcome: "not-hers" };
  const opened = openHandIn(assignment.keys, envelope);
  const letter = opened && readLetter(opened.content);
  if (!letter) return { outcome: "cut" };

  const { at, tries, attempts } = letter;
  const [name, sender] = [cleanName(letter.name.slice(0, MOST_UNITS)) || "?", opened.pupil];
  const entry = { assignment: assignment.keys.id, sender, name, at, tries, marks: [] };
  const outcome = await enter(assignment, entry, attempts);
  if (outcome === "unsaved") return { outcome, assignment, name, sender };
  const received = attempts.reduce((last, { number }) => Math.max(last, number), 0);
  const isTaken = ["added", "known", "removed"].includes(outcome);
  const receipt = opened.sealReceipt(isTaken ? { received } : { refused: outcome });
  return { outcome, assignment, name, sender, receipt };
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Each goes to whichever of her assignments it is for. Opening and marking one takes milliseconds, so
 * they go in turn, each in a task of its own.
 * @param {Uint8Array} envelope
 * @returns {Promise<Taken>}
 */
export function takeEnvelope(envelope) {
  const taken = queue
    .then(nextTask)
    .then(() => take(envelope))
    .catch(() => /** @type {Taken} */ ({ outcome: "unread" }));
  queue = taken;
  return taken;
}

/** @param {string} code @returns {Promise<Taken>} */
export async function takeCode(code) {
  const read = fromCode(code);
  return read.error ? { outcome: read.error } : takeEnvelope(read.bytes);
}

/** Resolves once all that has come so far is dealt with. */
export const allTaken = () => queue;

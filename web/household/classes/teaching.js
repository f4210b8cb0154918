// A teacher's classes, their assignments, and what has been handed in.
import { isCount, isText, isTextList, listOf, optional, shaped } from "../../platform/shapes.js";
import { Collection, LocalCollection } from "../store/index.js";
import { isDeck, isKeys, isNotice, SET_WORK } from "./set-work.js";

/** She has an id within her class, and is no person of this device. @typedef {import("./roster.js").Listed & { id: string }} Pupil */

/**
 * @typedef {object} Class
 * @property {string} id
 * @property {string} name
 * @property {Pupil[]} pupils None, if it has no list.
 * @property {Record<string, string>} spellings The pupil whom the teacher said that a typed name means.
 */

/**
 * @typedef {object} AssignmentFields
 * @property {import("./set-work.js").Keys} keys
 * @property {string} classId Empty for one that came by the teacher's link, until she gives it a class.
 * @property {string} name Empty for its deck's.
 * @property {number} at
 * @property {boolean} [isInHiragana] For the pupils, whatever her own language.
 * @property {boolean} [isClosed]
 */
/** @typedef {AssignmentFields & import("./set-work.js").SetWork} Assignment */

/** @typedef {import("../../engine/class-work.js").Mark & { number: number }} NumberedMark */

/**
 * What one device has handed in for one pupil.
 * @typedef {object} Entry
 * @property {string} assignment
 * @property {string} sender Its key.
 * @property {string} name As it was typed, until the teacher changes it.
 * @property {number} at When its first attempt ended, in seconds by the pupil's clock.
 * @property {number} tries
 * @property {NumberedMark[]} marks None once the teacher has removed it. Only a further try brings it back.
 * @property {string} [owner] The pupil whose it is, once that is settled.
 * @property {string} [answered] The digest of the last envelope whose receipt the relay took.
 */

/** @type {Collection<Class>} */
export const classes = new Collection({
  name: "class",
  keyOf: ({ id }) => id,
  isValid: shaped({
    id: isText,
    name: isText,
    pupils: listOf(shaped({ id: isText, number: isText, name: isText, reading: isText })),
    spellings: (spellings) => shaped({})(spellings) && isTextList(Object.values(spellings)),
  }),
  merge: (older, newer) => ({ ...newer, spellings: { ...older.spellings, ...newer.spellings } }),
  holdsPupilNames: ({ pupils }) => pupils.length > 0,
  worth: 20,
});

/** @type {Collection<Assignment>} */
export const assignments = new Collection({
  name: "assignment",
  keyOf: ({ keys }) => keys.id,
  isValid: shaped({
    ...SET_WORK,
    deck: isDeck,
    keys: isKeys,
    classId: isText,
    name: isText,
    at: isCount,
  }),
  merge(older, newer) {
    // One that came by a link knows less than one that came by a backup.
    const fuller = newer.classId || !older.classId ? newer : older;
    const [, { terms, deck }] = [older, newer].sort((a, b) => a.deck.revised - b.deck.revised);
    const earlier = Array.from({ length: terms.edition ?? 0 }, (_, edition) =>
      newer.earlier?.[edition]?.length ? newer.earlier[edition] : (older.earlier?.[edition] ?? []),
    );
    return { ...fuller, terms, deck, ...(earlier.length > 0 && { earlier }) };
  },
  worth: 20,
});

/** @param {Pick<Entry, "assignment" | "sender">} entry */
export const keyOfEntry = ({ assignment, sender }) => `${assignment}/${sender}`;

/** @param {Entry} older @param {Entry} newer Its name and its marks stand. @returns {Entry} */
export function mergedEntry(older, newer) {
  const [both, tries] = [[older, newer], Math.max(older.tries, newer.tries)];
  const removed = both.find(({ marks }) => marks.length === 0);
  if (removed) return removed.tries === tries ? removed : removed === older ? newer : older;
  const byNumber = new Map(both.flatMap(({ marks }) => marks.map((mark) => [mark.number, mark])));
  const marks = [...byNumber.values()].sort((one, other) => one.number - other.number);
  return { ...older, ...newer, at: Math.min(older.at, newer.at), tries, marks };
}

const isMark = shaped({
  number: isCount,
  right: isCount,
  misses: isCount,
  ms: isCount,
  missed: listOf(shaped({ row: isCount, mistakenFor: listOf(isCount) })),
});

/** @type {Collection<Entry>} */
export const entries = new Collection({
  name: "entry",
  keyOf: (/** @type {Entry} */ entry) => keyOfEntry(entry),
  isValid: shaped({
    assignment: isText,
    sender: isText,
    name: isText,
    at: isCount,
    tries: isCount,
    marks: listOf(isMark),
    owner: optional(isText),
  }),
  merge: mergedEntry,
  holdsPupilNames: ({ name }) => name !== "",
  worth: 1,
});

/**
 * What the teacher has yet to tell a relay, with the senders whose messages are to go from it.
 * @type {LocalCollection<{ assignment: string, relay: string, notice: import("./set-work.js").Notice, senders: string[] }>}
 */
export const notices = new LocalCollection({
  name: "class-notice",
  keyOf: ({ assignment }) => assignment,
  isValid: shaped({ assignment: isText, relay: isText, notice: isNotice, senders: isTextList }),
  keptForDays: 90,
  isBackedUp: () => false,
});

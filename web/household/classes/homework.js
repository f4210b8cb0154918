// The work that pupils have done on this device. It is theirs, so no backup holds it.
import { isCount, isText, isTextList, listOf, optional, shaped } from "../../platform/shapes.js";
import { LocalCollection } from "../store/index.js";
import { isDeck, isKeys, isNotice, SET_WORK } from "./set-work.js";

/** @import { Attempt } from "../../engine/class-work.js" */
/** @import { Keys, Notice, SetWork } from "./set-work.js" */

/**
 * An assignment that somebody has begun here. One from an earlier release has no deck of its own.
 * @typedef {Omit<SetWork, "deck"> & { id: string, title: string, deck?: SetWork["deck"], notice?: Notice }} Task
 */

/**
 * One pupil's work on one task.
 * @typedef {object} Work
 * @property {string} task
 * @property {Keys} keys
 * @property {string} name
 * @property {string[]} [pictures] They let her back in. None shuts it, and without the list her name will do.
 * @property {{ count: number, at: number }} [wrong] The wrong guesses at them, and when the last was.
 * @property {Attempt[]} attempts Those that are finished. The one in play is a series.
 * @property {number} [best] Its place among them.
 * @property {number} at When the first of them ended, in seconds.
 * @property {number} received How many the teacher has confirmed.
 * @property {string} [refused] Why she did not take them.
 */

const RECEIVED_DAYS = 30;
/** Longer than a school year. With no relay, a device never hears that its work was received. */
const UNRECEIVED_DAYS = 400;

const isAttempt = shaped({ deal: isCount, rounds: isTextList });

/** Whether it has attempts that the teacher is not known to have. @param {Work} work */
export const isWaiting = ({ attempts, received }) => received < attempts.length;

/** Of the series that is her next attempt, or the one that she is in. @param {Work} work */
export const attemptId = ({ keys, attempts }) => `${keys.id}-${attempts.length + 1}`;

/**
 * It holds no name.
 * @param {Work} work
 * @param {number} deal
 * @returns {import("../series.js").Series<{ deal: number }>}
 */
export const attemptSeries = (work, deal) => ({
  id: attemptId(work),
  kind: "class",
  seats: [{ guest: work.keys.id }],
  asked: { deal },
  games: [],
  isPrivate: true,
});

/** @type {LocalCollection<Work>} */
export const homework = new LocalCollection({
  name: "work",
  keyOf: ({ keys }) => keys.id,
  isValid: shaped({
    task: isText,
    keys: isKeys,
    name: isText,
    pictures: optional(isTextList),
    attempts: listOf(isAttempt),
    at: isCount,
    received: isCount,
  }),
  keptForDays: (work) =>
    isWaiting(work) && tasks.get(work.task)?.notice !== "deleted" ? UNRECEIVED_DAYS : RECEIVED_DAYS,
  isBackedUp: () => false,
});

/** The oldest first. @param {string} task */
export const waitingFor = (task) =>
  homework
    .all()
    .filter((work) => work.task === task && isWaiting(work))
    .sort((one, other) => one.at - other.at);

/** @type {LocalCollection<Task>} */
export const tasks = new LocalCollection({
  name: "task",
  keyOf: ({ id }) => id,
  isValid: shaped({
    ...SET_WORK,
    id: isText,
    title: isText,
    deck: optional(isDeck),
    notice: optional(isNotice),
  }),
  surplus(all) {
    const inUse = new Set(homework.all().map(({ task }) => task));
    return all.filter(({ id }) => !inUse.has(id));
  },
  isBackedUp: () => false,
});

/** Who has the device, for its other tabs to know. @type {LocalCollection<{ pupil: string }>} */
export const desk = new LocalCollection({
  name: "class-desk",
  keyOf: () => "pupil",
  isValid: shaped({ pupil: isText }),
  keptForDays: RECEIVED_DAYS,
  isBackedUp: () => false,
});

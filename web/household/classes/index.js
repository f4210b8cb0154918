// Class work as a device keeps it: a teacher's classes, and the work that pupils have done here.

/** @typedef {import("./roster.js").Listed} Listed */
/** @typedef {import("./roster.js").Choices} Choices */
/** @typedef {import("./teaching.js").Assignment} Assignment */
/** @typedef {import("./teaching.js").Class} Class */
/** @typedef {import("./teaching.js").Entry} Entry */
/** @typedef {import("./teaching.js").NumberedMark} NumberedMark */
/** @typedef {import("./teaching.js").Pupil} Pupil */
/** @typedef {import("./set-work.js").Keys} Keys */
/** @typedef {import("./set-work.js").Notice} Notice */
/** @typedef {import("./set-work.js").SetWork} SetWork */
/** @typedef {import("./set-work.js").Terms} Terms */
/** @typedef {import("./homework.js").Task} Task */
/** @typedef {import("./homework.js").Work} Work */

export {
  attemptId,
  attemptSeries,
  desk,
  homework,
  isWaiting,
  tasks,
  waitingFor,
} from "./homework.js";
export { hasKanji, isKana, isSameNumber, partsOf, plain, withNumberAnywhere } from "./names.js";
export { labelOf, readRoster, textOfRoster, withNumbers } from "./roster.js";
export { isNotice } from "./set-work.js";
export { assignments, classes, entries, keyOfEntry, mergedEntry, notices } from "./teaching.js";

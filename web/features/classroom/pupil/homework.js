// What this device keeps of the assignments that have been opened on it, and of each pupil's work.
import { preference } from "../../../platform/preferences.js";
import * as store from "../../../platform/store.js";
import { sealHandIn } from "../envelope.js";

/** @import { Keys } from "../envelope.js" */
/** @import { Moves, Refusal } from "../teacher/gradebook.js" */
/** @import { Terms } from "../terms.js" */

/**
 * One pupil's work on one assignment.
 * @typedef {object} Work
 * @property {string} teacher Her key, which names the assignment.
 * @property {Terms} terms
 * @property {string} title
 * @property {Keys} keys
 * @property {string} name
 * @property {Moves[]} attempts Those that are finished.
 * @property {{ deal: number, moves: string[], save?: string }} [begun] With the round in play.
 * @property {number} [at] When the last of them ended, in seconds.
 * @property {number} [putAway] How many there were when the device last went to somebody else.
 * @property {[lesson: number, attempt: number]} [seat] The last lesson joined, and the attempt for it.
 * @property {number} received How many the teacher has confirmed.
 * @property {Refusal} [refused]
 */

const VERSION = 1;
/** While this is stored, the page loads this feature at each visit. */
const WAITING = "handIns";

const kept = preference(
  "homework",
  (value) => value?.version === VERSION && Array.isArray(value.works),
  { version: VERSION, works: /** @type {Work[]} */ ([]) },
);

/** The pupil who has the device, for after a reload. */
export const atDesk = preference(
  "pupil",
  (value) => typeof value === "string",
  /** @type {string} */ (""),
);

/** Whether the last change will outlast a reload. */
export const isWorkStored = kept.isStored;

export const allWork = () => kept.get().works;

/** @param {string} pupil */
export const workOf = (pupil) => allWork().find(({ keys }) => keys.id === pupil);

/** Whether there is something for a relay to carry. @param {Work} work */
export const isWaiting = ({ terms, attempts, received }) =>
  terms.relay !== "" && received < attempts.length;

/** @param {Work[]} works */
function keep(works) {
  kept.set({ version: VERSION, works });
  if (works.some(isWaiting)) store.write(WAITING, true);
  else store.remove(WAITING);
}

/** @param {Work} work */
export const addWork = (work) => keep([...allWork(), work]);

/** @param {string} pupil */
export const removeWork = (pupil) => keep(allWork().filter(({ keys }) => keys.id !== pupil));

/**
 * @param {string} pupil
 * @param {Partial<Work>} changes
 */
export const changeWork = (pupil, changes) =>
  keep(allWork().map((work) => (work.keys.id === pupil ? { ...work, ...changes } : work)));

/** Hides the marks so far from whoever has the device next. @param {(work: Work) => boolean} which */
export const putAway = (which) =>
  keep(allWork().map((work) => (which(work) ? { ...work, putAway: work.attempts.length } : work)));

/** @param {Work} work @param {Moves[]} [chosen] For a link, in place of everything. */
export function envelopeOf({ keys, teacher, name, at = 0, seat, attempts, begun }, chosen) {
  const place = seat && !chosen ? [...seat, begun?.moves.length ?? 0] : [];
  return sealHandIn(keys, teacher, [name, at, place, ...(chosen ?? attempts)]);
}

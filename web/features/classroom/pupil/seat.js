// A pupil's part in a live lesson, which is the first attempt to end after its start.
import { LIMITS } from "../limits.js";

/** @import { Work } from "./homework.js" */
/** @typedef {import("../post.js").Lesson | null | undefined} Lesson */

/** @param {Lesson} lesson @param {Work} work @returns {Work["seat"]} Undefined if it stays as it is. */
export function seatIn(lesson, { seat, attempts }) {
  const next = attempts.length + 1;
  if (!lesson || next > LIMITS.attempts) return undefined;
  const isSeated = seat?.[0] === lesson.id && (lesson.isStarted || seat[1] === next);
  return isSeated ? undefined : [lesson.id, next];
}

/** Whether it has started, and this pupil has yet to finish. @param {Lesson} lesson @param {Work} work */
export const isDue = (lesson, { seat, attempts }) =>
  Boolean(lesson?.isStarted && seat?.[0] === lesson.id && attempts.length < seat[1]);

// Runs of days with a daily deal.
import { dateOf, daysAfter } from "../../platform/dates.js";
import { timeOfId } from "../../platform/ids.js";

/** @import { Result } from "../../table/index.js" */

/** Where a result does not say, its id does, by the time zone of today. @param {Result} result */
export const isLate = ({ late, id, daily }) => late ?? dateOf(timeOfId(id)) > `${daily}`;

/** A run is read this many days at a time. */
const DAYS_READ = 8;

/**
 * How many days in a row, up to today or else yesterday, have a deal begun on the day and finished.
 * @param {(dates: string[]) => Promise<Map<string, Result>>} attemptsOn
 * @param {string} today
 */
export async function runOf(attemptsOn, today) {
  const played = new Set();
  for (let read = DAYS_READ, back = 0; ; read *= 2) {
    const dates = Array.from({ length: read - back }, (_, days) => daysAfter(today, -back - days));
    for (const attempt of (await attemptsOn(dates)).values()) {
      if (attempt.outcome !== "begun" && !isLate(attempt)) played.add(attempt.daily);
    }
    const isTodayDone = played.has(today);
    const gap = dates.findIndex((date) => date !== today && !played.has(date));
    if (gap >= 0) return { days: back + gap - Number(!isTodayDone), isTodayDone };
    back = read;
  }
}

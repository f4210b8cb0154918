// The calendar of daily deals. A date is YYYY-MM-DD, and a month is YYYY-MM.
import { timeOfId } from "../../platform/ids.js";
import { dateOf } from "../../table/saving/reports.js";

/** @import { Result } from "../records/types.js" */

/**
 * @param {string} date
 * @param {number} days
 */
function daysAfter(date, days) {
  const time = new Date(date);
  time.setUTCDate(time.getUTCDate() + days);
  return time.toISOString().slice(0, 10);
}

/**
 * @param {string} month
 * @param {number} months
 */
export function monthsAfter(month, months) {
  const time = new Date(month);
  time.setUTCMonth(time.getUTCMonth() + months);
  return time.toISOString().slice(0, 7);
}

/** @param {string} month */
export function datesOf(month) {
  const dates = Array.from({ length: 31 }, (_, days) => daysAfter(`${month}-01`, days));
  return dates.filter((date) => date.startsWith(month));
}

/** Where a result does not say, its id does, by the time zone of today. @param {Result} result */
export const isLate = ({ late, id, daily }) => late ?? dateOf(timeOfId(id)) > `${daily}`;

/**
 * How many days in a row, up to today or else yesterday, have a deal begun on the day and finished.
 * @param {Result[]} results
 * @param {string} today
 */
export function runOf(results, today) {
  const played = new Set(
    results
      .filter((result) => result.daily && result.outcome !== "begun" && !isLate(result))
      .map(({ daily }) => daily),
  );
  const last = played.has(today) ? today : daysAfter(today, -1);
  let run = 0;
  while (played.has(daysAfter(last, -run))) run++;
  return run;
}

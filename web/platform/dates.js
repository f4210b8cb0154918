// A date is YYYY-MM-DD by the local calendar, and a month is YYYY-MM.

/** @param {number | Date} time */
export function dateOf(time) {
  const date = new Date(time);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => `${part}`.padStart(2, "0")).join("-");
}

export const today = () => dateOf(Date.now());

/**
 * @param {string} date
 * @param {number} days
 */
export function daysAfter(date, days) {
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

// From repeated runs to the lines of the report.

/** A line, whose target may be "". @typedef {[what: string, measured: string, target: string, met: boolean]} Row */

/** `RUNS=1 npm run bench` is a quick trial, whose figures mean little. */
const MOST_RUNS = Number(process.env.RUNS ?? Infinity);

/** @param {number[]} values @param {number} share From 0 to 1. */
export const percentile = (values, share) =>
  values.toSorted((one, other) => one - other)[Math.ceil(share * values.length) - 1];

/** @param {number[]} values */
export const median = (values) => percentile(values, 0.5);

/**
 * Each figure's values, a run each. Two figures that are to be compared belong in one run, so that
 * what slows the machine slows both.
 * @template {string} Name
 * @param {() => Promise<Record<Name, number>>} measure
 */
export async function samples(measure, runs = 5) {
  const all = /** @type {Record<Name, number[]>} */ ({});
  for (let run = 0; run < Math.min(runs, MOST_RUNS); run++) {
    const figures = await measure();
    for (const name in figures) all[name] = [...(all[name] ?? []), figures[name]];
  }
  return all;
}

/** The median, and the range of the middle half. @param {number[]} values @param {number} digits @param {string} unit */
export function withSpread(values, digits, unit) {
  const [low, middle, high] = [0.25, 0.5, 0.75].map((share) =>
    percentile(values, share).toFixed(digits),
  );
  return `${middle} ${unit} (${low}–${high})`;
}

/** Run by run. @param {number[]} times @param {number[]} bases */
export const ratiosOf = (times, bases) => times.map((ms, run) => ms / bases[run]);

/** @param {string} what @param {number[]} times @param {number[]} bases @param {number} [most] @returns {Row} */
export function ratioRow(what, times, bases, most) {
  const ratios = ratiosOf(times, bases);
  return [
    what,
    `${withSpread(ratios, 2, "×")} of ${median(bases).toFixed(0)} ms`,
    most ? `≤ ${most} ×` : "",
    !most || median(ratios) <= most,
  ];
}

/** @param {string} what @param {number[]} times @param {number} [most] @returns {Row} */
export const timeRow = (what, times, most) => [
  what,
  withSpread(times, 0, "ms"),
  most ? `≤ ${most} ms` : "",
  !most || median(times) <= most,
];

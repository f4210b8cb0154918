// The one or two sizes of type that the words of a board share.

/**
 * A text in ems. Its lines may break between pieces, and must at a null.
 * @typedef {{ pieces: (number | null)[], line: number }} Measured
 */

/** Two sizes any closer would look like a mistake. */
const LEAST_CONTRAST = 1.15;
const STEP = 0.96;

/**
 * @param {Measured} text
 * @param {number} width In ems.
 */
function heightOf({ pieces, line }, width) {
  let [lines, used] = [1, 0];
  for (const piece of pieces) {
    if (piece !== null && piece > width) return Infinity;
    if (piece === null || used + piece > width) [lines, used] = [lines + 1, 0];
    used += piece ?? 0;
  }
  return lines * line;
}

/**
 * @param {Measured} text
 * @param {{ width: number, height: number }} room
 * @param {{ least: number, most: number }} sizes
 */
export function largestType(text, { width, height }, { least, most }) {
  let size = most;
  while (size > least && size * heightOf(text, width / size) > height) size *= STEP;
  return Math.max(size, least);
}

/**
 * The smaller suits every text. The larger is the one that does the rest most good.
 * @param {number[]} largest For each text, the largest size at which it fits.
 */
export function sharedSizes(largest) {
  const small = Math.min(...largest);
  const gain = (/** @type {number} */ size) =>
    (size - small) * largest.filter((other) => other >= size).length;
  const [large = small] = largest
    .filter((size) => size >= LEAST_CONTRAST * small)
    .sort((one, other) => gain(other) - gain(one));
  return { small, large };
}

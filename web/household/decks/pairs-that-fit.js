// How many pairs can lie face up with every word readable. It is reckoned and not measured, so that
// a round is the same on every device.

import { isWord } from "./names.js";
import { rubyParts } from "./ruby.js";

/** In rem: 14 px. */
export const READABLE = 0.875;
/** A reading is never smaller than that either, and its kanji must stand out from it. */
export const READABLE_WITH_RUBY = 1.125;

/** What a phone of 360×640 leaves for the cards, which lie in two columns there. */
const PHONE = { width: 334, height: 480 };
const GAP = 7;
const REM = 16;
const LINE = 1.15;

/** In ems, of bold letters in a wide font. @param {string} text */
function widthOf(text) {
  let width = 0;
  for (const letter of text) {
    if (letter > "\u1100" || /[mwMW]/.test(letter)) width += 1;
    else width += /[ ijlfrt.,']/.test(letter) ? 0.4 : 0.66;
  }
  return width;
}

/** The widths in px of what a line cannot break inside, and how tall a line is. @param {string} text */
function measure(text) {
  const parts = rubyParts(text);
  const hasRuby = parts.some(({ reading }) => reading);
  const [size, small] = [REM * (hasRuby ? READABLE_WITH_RUBY : READABLE), REM * READABLE];
  const pieces = parts.flatMap(({ base, reading }) =>
    reading
      ? Math.max(size * widthOf(base), small * widthOf(reading))
      : (base.match(/\n|[!-\u10ff]+ ?|./gu) ?? []).map((piece) =>
          piece === "\n" ? -1 : size * widthOf(piece),
        ),
  );
  return { pieces, line: LINE * size + (hasRuby ? LINE * small : 0) };
}

/**
 * @param {ReturnType<typeof measure>} text
 * @param {number} width
 * @param {number} height
 */
function fits({ pieces, line }, width, height) {
  let [lines, used] = [1, 0];
  for (const piece of pieces) {
    if (piece < 0 || (used > 0 && used + piece > width)) [lines, used] = [lines + 1, 0];
    used += Math.max(0, piece);
    // A word that is wider than any card breaks.
    for (; used > width; used -= width) lines++;
  }
  return lines * line <= height;
}

/**
 * @param {import("./deck.js").Row[]} rows
 * @param {number} most
 * @returns {number} At least 2. Any smaller round of these rows fits as well.
 */
export function pairsThatFit(rows, most = 8, room = PHONE) {
  const texts = rows.flat().filter(isWord).map(measure);
  const width = room.width / 2 - GAP;
  for (let pairs = most; pairs > 2; pairs--) {
    const height = room.height / pairs - GAP;
    const margin = 0.1 * Math.min(width, height);
    if (texts.every((text) => fits(text, width - margin - 3, height - margin))) return pairs;
  }
  return 2;
}

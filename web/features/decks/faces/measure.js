// A word's size without a place on the page, where a card that lies face down has no text.
import { rubyParts } from "../../../household/decks/index.js";
import { phrasesOf } from "./side.js";

/** As in faces.css and label.css. */
const [LINE, READING] = [1.15, 0.5];
const EM = 100;

/** @type {OffscreenCanvasRenderingContext2D | null} */
let pen;

/** @param {string} text */
function widthOf(text) {
  pen ??= new OffscreenCanvas(1, 1).getContext("2d");
  if (!pen) return text.length;
  pen.font = `700 ${EM}px sans-serif`;
  // A capital I has bars.
  return pen.measureText(text.replaceAll("I", "T")).width / EM;
}

/** @param {string} text */
const piecesOf = (text) =>
  phrasesOf(text)
    .flatMap((phrase) => phrase.match(/\n|[^\s]+ ?/g) ?? [])
    .map((piece) => (piece === "\n" ? null : widthOf(piece)));

/**
 * @param {string} text
 * @returns {import("./type.js").Measured & { hasReading: boolean }}
 */
export function measure(text) {
  const parts = rubyParts(text);
  const hasReading = parts.some(({ reading }) => reading);
  const pieces = parts.flatMap(({ base, reading }) =>
    reading ? Math.max(widthOf(base), READING * widthOf(reading)) : piecesOf(base),
  );
  return { pieces, line: LINE * (hasReading ? 1 + READING : 1), hasReading };
}

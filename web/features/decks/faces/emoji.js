/** @type {Map<string, boolean>} */
const known = new Map();
const SIZE = 16;

/**
 * Whether this device has a picture for an emoji. Without one it draws a box in the text's colour.
 * @param {string} emoji
 */
export function canDraw(emoji) {
  if (!known.has(emoji)) {
    const canvas = new OffscreenCanvas(SIZE, SIZE);
    const pen = /** @type {OffscreenCanvasRenderingContext2D} */ (
      canvas.getContext("2d", { willReadFrequently: true })
    );
    pen.font = `${SIZE}px "Apple Color Emoji", "Segoe UI Emoji", "Noto Color Emoji", sans-serif`;
    pen.fillText(emoji, 0, SIZE * 0.85);
    const isColour = (/** @type {number} */ value, /** @type {number} */ at) =>
      at % 4 < 3 && value > 0;
    known.set(emoji, pen.getImageData(0, 0, SIZE, SIZE).data.some(isColour));
  }
  return known.get(emoji);
}

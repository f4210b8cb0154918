/** Sharp on the largest card of a projector, and about 40 kB. */
const LONGEST_SIDE = 480;
const QUALITY = 0.8;

/**
 * Draws a photo afresh: upright, small, and with none of the file's data about where it was taken.
 * @param {Blob} file
 * @returns {Promise<string | null>} A JPEG's data URL, or null if the browser cannot decode it.
 */
export async function shrinkPhoto(file) {
  const image = await createImageBitmap(file).catch(() => null);
  if (!image) return null;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(image.width, image.height));
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  // A JPEG has no transparency, and would show it as black.
  pen.fillStyle = "#fff";
  pen.fillRect(0, 0, width, height);
  pen.imageSmoothingQuality = "high";
  pen.drawImage(image, 0, 0, width, height);
  image.close();
  return canvas.toDataURL("image/jpeg", QUALITY);
}

import { generate } from "lean-qr";

/** Beyond this a code is too fine for a phone to read from across a room. */
const LARGEST_VERSION = 30;

/**
 * @param {string} link
 * @returns {import("lean-qr").Bitmap2D | null} Null if the link does not fit.
 */
export function qrCodeOf(link) {
  try {
    return generate(link, { maxVersion: LARGEST_VERSION });
  } catch {
    return null;
  }
}

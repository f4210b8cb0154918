/**
 * Thirteen letters and digits that change with any change to the text: two 32-bit lanes of
 * multiply and shift. Decks' ids and links' check digits are made of it, so it is permanent.
 * (`crypto.subtle` is missing on a school's plain-HTTP server.)
 * @param {string} text
 */
export function fingerprint(text) {
  let [high, low] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < text.length; index++) {
    low = Math.imul(low ^ text.charCodeAt(index), 0x85ebca6b);
    low ^= low >>> 15;
    high = Math.imul(high ^ low, 0xc2b2ae35);
    high ^= high >>> 13;
  }
  return ((BigInt(high >>> 0) << 32n) | BigInt(low >>> 0)).toString(36).padStart(13, "0");
}

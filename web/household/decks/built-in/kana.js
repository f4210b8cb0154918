/** Unicode lays the two syllabaries out alike, this far apart. */
const DISTANCE = 0x60;

/** @param {number} by */
const shift = (by) => (/** @type {string} */ kana) => String.fromCharCode(kana.charCodeAt(0) + by);

/** @param {string} text */
export const toKatakana = (text) => text.replace(/[ぁ-ゖ]/g, shift(DISTANCE));

/** @param {string} text */
export const toHiragana = (text) => text.replace(/[ァ-ヶ]/g, shift(-DISTANCE));

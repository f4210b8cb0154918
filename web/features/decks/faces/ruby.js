/** Kanji, with any kana that end the word, and then the reading in brackets. */
const RUBY = /([\p{sc=Han}ヶ]+\p{sc=Hiragana}*)[[［]([^[\]［］\n]+)[\]］]/gu;

/**
 * `お茶[ちゃ]` is `お` and then `茶` with its reading.
 * @param {string} text
 * @returns {{ base: string, reading?: string }[]}
 */
export function rubyParts(text) {
  const pieces = text.split(RUBY);
  const parts = [];
  for (let index = 0; index < pieces.length; index += 3) {
    const [plain, base, reading] = pieces.slice(index, index + 3);
    if (plain) parts.push({ base: plain });
    if (base) parts.push({ base, reading });
  }
  return parts;
}

/** The text as it is said. @param {string} text */
export const withReadings = (text) => text.replace(RUBY, "$2");

/** @param {string} text */
export const withoutReadings = (text) => text.replace(RUBY, "$1");

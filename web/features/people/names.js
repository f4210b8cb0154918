export const MOST_CHARACTERS = 20;

/** @param {string} typed */
const charactersOf = (typed) =>
  [...new Intl.Segmenter().segment(typed.normalize("NFC").trim())].map(({ segment }) => segment);

/** Whether `cleanName` would cut it, which the person should be told. @param {string} typed */
export const isTooLong = (typed) => charactersOf(typed).length > MOST_CHARACTERS;

/** A name as it is kept: empty if nothing in it can be seen. @param {string} typed */
export function cleanName(typed) {
  if (/^[\s\p{C}\p{Default_Ignorable_Code_Point}\u2800]*$/u.test(typed)) return "";
  return charactersOf(typed).slice(0, MOST_CHARACTERS).join("").trim();
}

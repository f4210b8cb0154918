// A name as it is typed, and as it is kept.

export const MOST_CHARACTERS = 20;

/** No writing needs more marks on one letter, and hundreds would cover the screen. */
const SURPLUS_MARKS = /(\p{M}{4})\p{M}+/gu;

/** @param {string} typed */
function charactersOf(typed) {
  const text = typed.normalize("NFC").trim().replace(SURPLUS_MARKS, "$1");
  return [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
}

/** Whether `cleanName` would cut it, which the person should be told. @param {string} typed */
export const isTooLong = (typed, most = MOST_CHARACTERS) => charactersOf(typed).length > most;

/** Empty if nothing in it can be seen. @param {string} typed */
export function cleanName(typed, most = MOST_CHARACTERS) {
  if (/^[\s\p{C}\p{Default_Ignorable_Code_Point}\u2800]*$/u.test(typed)) return "";
  return charactersOf(typed).slice(0, most).join("").trim();
}

// Names and class numbers as people write them.

const GROUP_GAP = String.raw`[\s\-‐−ー./]+|\s*(?:年|組|ねん|くみ)\s*`;
/** `14`, `No. 14`, `(14)`, `14番`, `2-14` or `5年2組14番`. */
const NUMBER = String.raw`(?:no\.?\s*|[#(])?(\d+(?:(?:${GROUP_GAP})\d+)*)\s*(?:番|ばん|[.):,、-])?`;
const NUMBER_FIRST = new RegExp(String.raw`^${NUMBER}\s*(.*)$`, "is");
const NUMBER_LAST = new RegExp(String.raw`^(\D*?)${NUMBER}$`, "is");

/** Spaces, width, case, accents and the kind of kana make no difference. @param {string} text */
export const plain = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize()
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .replace(/[\s\p{P}]/gu, "");

/** A family name and a given name, say, each made plain. @param {string} name */
export const partsOf = (name) =>
  name
    .split(/[\s,，、・･]+/)
    .map(plain)
    .filter(Boolean);

/** @param {string} text */
export const isKana = (text) => /^[ぁ-ゖー]+$/.test(plain(text));

/** @param {string} text */
export const hasKanji = (text) => /\p{sc=Han}/u.test(text);

/** @param {string} text @returns {{ number: string, name: string }} Either may be empty. */
export function withNumberFirst(text) {
  const narrow = text.normalize("NFKC").trim();
  const [, number = "", name = narrow] = NUMBER_FIRST.exec(narrow) ?? [];
  return { number, name };
}

/** A pupil may also put her number after her name. @param {string} text */
export function withNumberAnywhere(text) {
  const first = withNumberFirst(text);
  const [, name, number] = (!first.number && NUMBER_LAST.exec(first.name)) || [];
  return number ? { number, name: name.trim() } : first;
}

/** `14` is `2-14` and `5年2組14番`, but `1-14` is not. @param {string} one @param {string} other */
export function isSameNumber(one, other) {
  const [own, others] = [one, other].map((text) =>
    (text.match(/\d+/g) ?? []).map(Number).reverse(),
  );
  return (
    own.length > 0 && others.length > 0 && own.every((group, at) => group === (others[at] ?? group))
  );
}

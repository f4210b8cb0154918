// Names as pupils type them.

/** Spaces, width, case and the kind of kana make no difference. @param {string} text */
export const plain = (text) =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60))
    .replace(/[\s\p{P}]/gu, "");

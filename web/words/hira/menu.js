/** @type {typeof import("../ja/menu.js").menu} */
export const menu = {
  computer: "ろぼっとと あそぶ",
  justRight: "ぴったり",
  games: "いろいろな あそび",
  little: "ちいさい こ むけ",
  relaxed: "のんびり おだい",
  decks: "ことば・てづくり",
  setup: "にんずうと かーど",
  last: "まえと おなじで あそぶ",
  settings: "おとと みため",
  sound: "おと",
  classic: "ほんものの とらんぷの え",
  hiragana: "ひらがな",
};

/** @type {typeof import("../ja/menu.js").menu} */
export const menu = {
  computer: "ろぼと あそぶ",
  justRight: "ぴったり",
  games: "いろいろな あそび",
  little: "ちいさい こ むけ",
  relaxed: "きょうの のんびり",
  decks: "ことば・てづくり",
  setup: "ひとと かーどを えらぶ",
  last: "まえと おなじで あそぶ",
  settings: "おとと みため",
  sound: "おと",
  classic: "ほんものの とらんぷの え",
  hiragana: "ひらがな",
};

/** @type {typeof import("../ja/looks.js").looks} */
export const looks = {
  plain: "とらんぷを いつも 01〜13の すうじに する",
  classic: "「ふたりで あそぶ」も ほんものの とらんぷに する",
  back: {
    title: "かーどの うら",
    names: {
      shippo: "わっか",
      seigaiha: "なみ",
      sakura: "さくら",
      yagasuri: "やばね",
      asanoha: "あさの は",
      kikko: "かめの こう",
      star: "おほしさま",
    },
  },
  cloth: {
    title: "てーぶる",
    names: {
      felt: "みどり",
      tatami: "たたみ",
      indigo: "あいぞめ",
      wood: "ひのき",
      scarlet: "あか",
      gold: "きんいろ",
    },
  },
};

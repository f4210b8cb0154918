const themes = {
  animals: "どうぶつ",
  food: "たべもの",
  vehicles: "のりもの",
  nature: "しぜん",
  things: "みのまわり",
};

const byTheme = Object.entries(themes).flatMap(([theme, title]) => [
  [`hiragana-${theme}`, `${title}（ひらがな）`],
  [`english-${theme}`, `${title}（えいご）`],
]);

/** @type {typeof import("../ja/built-in.js").builtIn} */
export const builtIn = {
  groups: {
    pictures: "え",
    words: "ことば",
    themes: "なかまの ことば",
    numbers: "かず",
    adults: "おとな むけ",
  },
  titles: {
    ...themes,
    ...Object.fromEntries(byTheme),
    pictures: "いろいろな え",
    kana: "ひらがなと かたかな",
    hiragana: "えと ひらがな",
    english: "えと えいご",
    alphabet: "おおもじと こもじ",
    sums: "20までの たしざん",
    kuku: "くく",
    prefectures: "けんちょう しょざいち",
    proverbs: "ことわざ",
    "hyakunin-isshu": "ひゃくにん いっしゅ",
  },
};

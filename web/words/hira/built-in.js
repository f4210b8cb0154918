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
    english: "なかまごとの えいご",
    hiragana: "なかまごとの ひらがな",
    numbers: "かず",
    adults: "おとな むけ",
  },
  titles: {
    ...themes,
    ...Object.fromEntries(byTheme),
    "english-colours": "いろ（えいご）",
    "english-numbers": "かず（えいご）",
    "english-days": "ようび（えいご）",
    "english-months": "つき（えいご）",
    "english-weather": "てんき（えいご）",
    "english-subjects": "きょうか（えいご）",
    "english-jobs": "しごと（えいご）",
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

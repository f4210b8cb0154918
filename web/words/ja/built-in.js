const themes = {
  animals: "どうぶつ",
  food: "たべもの",
  vehicles: "のりもの",
  nature: "しぜん",
  things: "みのまわり",
};

const byTheme = Object.entries(themes).flatMap(([theme, title]) => [
  [`hiragana-${theme}`, `${title}（ひらがな）`],
  [`english-${theme}`, `${title}（英語）`],
]);

export const builtIn = {
  groups: {
    pictures: "絵",
    words: "ことば",
    english: "テーマ別の英語",
    hiragana: "テーマ別のひらがな",
    numbers: "かず",
    adults: "おとな向け",
  },
  /** @type {Record<string, string>} */
  titles: {
    ...themes,
    ...Object.fromEntries(byTheme),
    "english-colours": "色（英語）",
    "english-numbers": "数（英語）",
    "english-days": "曜日（英語）",
    "english-months": "月（英語）",
    "english-weather": "天気（英語）",
    "english-subjects": "教科（英語）",
    "english-jobs": "仕事（英語）",
    pictures: "いろいろな絵",
    kana: "ひらがなとカタカナ",
    hiragana: "絵とひらがな",
    english: "絵と英語",
    alphabet: "大文字と小文字",
    sums: "20までのたし算",
    kuku: "九九",
    prefectures: "県庁所在地",
    proverbs: "ことわざ",
    "hyakunin-isshu": "百人一首",
  },
};

const themes = {
  animals: "Animals",
  food: "Food",
  vehicles: "Vehicles",
  nature: "Nature",
  things: "Everyday things",
};

const byTheme = Object.entries(themes).flatMap(([theme, title]) => [
  [`hiragana-${theme}`, `${title} in hiragana`],
  [`english-${theme}`, `${title} in English`],
]);

/** @type {typeof import("../ja/built-in.js").builtIn} */
export const builtIn = {
  groups: {
    pictures: "Pictures",
    words: "Words and letters",
    english: "English by theme",
    hiragana: "Hiragana by theme",
    numbers: "Numbers",
    adults: "For grown-ups",
  },
  titles: {
    ...themes,
    ...Object.fromEntries(byTheme),
    "english-colours": "Colours in English",
    "english-numbers": "Numbers in English",
    "english-days": "Days in English",
    "english-months": "Months in English",
    "english-weather": "Weather in English",
    "english-subjects": "Subjects in English",
    "english-jobs": "Jobs in English",
    pictures: "Mixed pictures",
    kana: "Hiragana and katakana",
    hiragana: "Hiragana words",
    english: "English words",
    alphabet: "Upper and lower case",
    sums: "Sums to 20",
    kuku: "Times tables",
    prefectures: "Japan’s prefectures",
    proverbs: "Japanese proverbs",
    "hyakunin-isshu": "Hyakunin Isshu",
  },
};

/** @param {number} minutes */
const aboutMinutes = (minutes) =>
  `${minutes}${/[2579]$/.test(`${minutes}`) ? "ふん" : "ぷん"}くらい`;

/** @type {typeof import("../ja/study.js").study} */
export const study = {
  today: "きょうの ことば",
  whose: (name = "きょう") => `${name}の ことば`,
  todayDetail: "まいにち すこしずつ おぼえる",
  about:
    "まいにち すこしずつ。わすれそうな ことばを ふくしゅう して、あたらしい ことばを おぼえるよ。",
  otherDecks: "ほかの かーどを えらぶ",
  work: (reviews, fresh) =>
    `きょうは ${[reviews && `ふくしゅう ${reviews}こ`, fresh && `あたらしい ことば ${fresh}こ`].filter(Boolean).join("と ")}`,
  doneToday: "きょうの ぶんは おわったよ",
  nothingToday: "きょうは ふくしゅうが ないよ",
  faceUp: "おもてむきで あそぶ",
  faceUpDetail: "みながら なかまを さがす",
  timed: "はやさ くらべ",
  timedDetail: (seconds) => `おもてむきで ${seconds}びょう`,
  known: (known, all) => `${all}この うち ${known}こ おぼえた`,
  learning: (count) => `れんしゅうちゅう ${count}こ`,

  details: "ことばの きろくと、1にちの ながさ",
  meaning:
    "はじめて みた ひや まちがえた ひの、つぎの ひから あとに とれたら 「おぼえた」に なるよ。",
  weakestFirst: "にがてな じゅん",
  stages: { known: "おぼえた", learning: "れんしゅうちゅう", "set-aside": "あとで たしかめる" },
  misses: (days) => `まちがえた ひが ${days}かい`,
  due: (days) =>
    days < 1
      ? "こんど また でるよ"
      : days === 1
        ? "あした ふくしゅう"
        : `${days}かい ねたら ふくしゅう`,

  pace: {
    legend: "1にちの ながさ",
    ways: { short: "みじかめ", long: "ながめ", exam: "てすとまで" },
    minutes: (minutes) => `まいにち ${aboutMinutes(minutes)}`,
    length: aboutMinutes,
    byDate: "ひにちで きめる",
    date: "てすとの ひ",
    examIn: (days) =>
      days < 1 ? "きょうが てすと" : days === 1 ? "あしたが てすと" : `${days}かい ねたら てすと`,
    askDate: "てすとの ひを えらぶと、まいにち どのくらい かかるか わかるよ。",
    badDate: "きょうから 1ねんの あいだの ひを えらんでね。",
    inTime:
      "まいにち つづけると、どの ことばも 2かいは でるよ。さいごの みっかは にがてな ことばを やるよ。",
    tooLate: "ぜんぶは まにあわないよ",
    doesWhatItCan: "ひにちが たりないよ。1にち 1じかんまでで、できる ところまで やろう。",
  },

  newWords: "あたらしい ことば",
  howToPlay: "この あと、なかまの 2まいを えらぶよ。しってる ことばは、こんど たしかめるよ。",
  iKnow: "しってる",
  setAside: (count) => `${count}こ とばして つぎへ`,
  start: "はじめる",
  round: (left) => `きょうの ことば あと ${left}こ`,

  finished: "よく がんばったね！",
  results: {
    learnt: "あたらしく おぼえた",
    kept: "おぼえて いた",
    met: "はじめて みた",
    missed: "まちがえた",
    unproven: "こんど たしかめる",
  },
  whyMet: "はじめて みた ことばは、べつの ひにも とれたら 「おぼえた」に なるよ。",
  whyUnproven: "さいごの 2くみに のこったり、ほかの ことばと まざったり した ことばだよ。",
  comeBack: (days) => (days === 1 ? "つづきは また あした。" : `つぎは ${days}かい ねてから。`),
  more: "もっと やる",
  faceDown: "おなじ ことばを うらむきで",
  listen: "きいて さがす",
  practise: "まちがえた ことばを れんしゅう",
  drills: {
    missed: "まちがえた ことば",
    listening: "きいて さがす",
    "face-down": "きょうの ことばを うらむきで",
  },
  nothingToAsk: "だせる ことばが ないよ。",
};

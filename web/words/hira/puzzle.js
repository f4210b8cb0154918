/** @type {typeof import("../ja/puzzle.js").puzzle} */
export const puzzle = {
  title: "かんがえる もんだい",
  about:
    "みた かーどは うすく みえるよ。めいじんに いちばん かちやすい 1まいを えらぼう。おなじ かずは 4まいずつ あるよ。",
  numbered: (number) => `もんだい ${number}`,
  lesson: (number, of) => `はじめての もんだい ${number}/${of}`,
  asks: { first: "1まいめは どれが いい？", second: "2まいめは どれが いい？" },
  faint: "うすいのは、もう みた かーど",
  unseen: "まだ みて いないのは",
  hint: "こつ",
  why: "こたえ",
  tryIt: "はじめる",

  right: "せいかい！",
  wrong: "もっと いい てが あるよ",
  chance: "かてる みこみ（どちらも まちがえなければ）",
  picks: {
    pair: "みえて いる くみを とる",
    unseen: "あたらしい かーどを めくる",
    seen: "みた かーどを めくる",
  },
  yours: "← えらんだ て",
  reasons: {
    "keep-pair": ({ partners, unseen }) =>
      `あたらしい ${unseen}まいの うち すぐ そろうのは、くみを のこせば ${partners}まい、さきに とると ${partners - 2}まいだよ。`,
    "play-safe": ({ matches, unseen }) =>
      `あたらしい ${unseen}まいの うち ${unseen - matches}まいは はずれで、めいじんに おしえて しまうけど、みた かーどなら あんしんだよ。`,
    "take-risk": ({ matches, unseen }) =>
      `ばんを わたすと めいじんは どれを めくっても そろうから、${unseen}まいの うち ${matches}まいの あたりを ねらうよ。`,
    "take-pair": ({ strangers, unseen }) =>
      `あたらしい ${unseen}まいの うち ${strangers}まいは あう かーどが みえなくて、はずすと のこした くみも とられるよ。`,
  },
  playOut: "めいじんと つづける",
  next: "つぎの もんだい",
  toCourse: "はじめての もんだいへ",
  chanceWas: (percent) => `はじめの てで かてる みこみは ${percent}だったよ。`,

  marks: { good: "○", bad: "×" },
  lessons: {
    "keep-pair": {
      title: "くみは あとに のこす",
      good: "7の くみを のこして おけば、つぎの 7が でても すぐ そろうよ。",
      bad: "さきに とると、つぎの 7に あう かーどが どこか わからないよ。",
    },
    "play-safe": {
      title: "なにも おしえない",
      good: "3に あう かーどが わからない ときは、みた ことの ある 5を めくろう。",
      bad: "あたらしい かーどで はずすと、めいじんに くみを おしえて しまうよ。",
    },
    "take-risk": {
      title: "しょうぶの とき",
      good: "のこりが 3と 5だけなら、あたらしい かーどで 3を ねらおう。",
      bad: "ばんを わたすと、めいじんは どれを めくっても そろえて しまうよ。",
    },
    "take-pair": {
      title: "とった ほうが いい とき",
      good: "あたらしい かーどが はずれそうな ときは、くみを さきに とろう。",
      bad: "のこした まま はずすと、めいじんに とられるよ。",
    },
  },
};

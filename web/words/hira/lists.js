/** @type {typeof import("../ja/lists.js").lists} */
export const lists = {
  separator: "くぎり",
  ownSeparator: "ほかの くぎり",
  separators: {
    "\t": "たぶ",
    ",": "かんま",
    ";": "せみころん",
    " ": "くうはく",
    "　": "ひろい くうはく",
    mixed: "ぎょうごと",
    none: "なし",
  },
  quoted: (sign) => `「${sign}」`,
  encoding: "もじこーど",
  switches: {
    heading: "さいしょの ぎょうは みだし",
    title: "いちばん うえの ぎょうは なまえ",
    numbers: "はじめの ばんごうや しるしを はずす",
    semicolons: "「;」で ぎょうを わける",
    html: "HTMLとして よむ",
  },
  front: "1まいめ",
  back: "2まいめ",
  column: (column) => `${column}れつめ`,
  useAsBack: "2まいめに する",
  tooWide: "よめるのは 50れつめ までです。",

  ask: {
    encoding: "もじこーどが はっきり しません。ただしく よめるのは どれですか？",
    separator: "1ぎょうを、どこで 2まいに わけますか？",
    undivided: "わけない",
    columns: (front) => `「${front}」と くみに するのは どれですか？`,
    heading: (row) => `「${row}」の ぎょうは みだし？`,
    no: "いいえ",
    yes: "はい",
  },

  row: {
    front: (row) => `${row}ぎょうめの 1まいめ`,
    back: (row) => `${row}ぎょうめの 2まいめ`,
    remove: (row) => `${row}ぎょうめを けす`,
    removed: (row) => `${row}ぎょうめを けしました。`,
    shared: (side) => `「${side}」が ある ぎょうは、いっしょには でません。`,
    oneSided: "かたほうだけ なので、おなじ かーど 2まいに なります。",
    unused: (text) => `「${text}」は かーどに はいりません。`,
    problems: {
      "too-long": "80もじを こえるので つかえません。",
      empty: "えらんだ れつが からなので つかえません。",
      garbled: "もじが こわれて いるので つかえません。もじこーどを たしかめて ください。",
    },
  },

  errors: {
    "too-big": "りすとは 2MB までです。",
    "too-many-rows": "1,000ぎょう までです。いくつかに わけて ください。",
    "line-too-long": "10,000もじを こえる ぎょうが あります。1ぎょうに 1くみずつ かいて ください。",
  },
};

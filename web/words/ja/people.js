/** @typedef {(name: string) => string} Named */
/** @typedef {(from: string, into: string) => string} Merging */

export const people = {
  title: "遊ぶ人",
  who: "だれが遊ぶ？",
  hint: "記録や帯、シール、覚えた単語は、ひとりずつ残ります。",
  someoneNew: "新しい人",
  add: "加える",
  name: "名前",
  animal: "自分の動物",
  age: "年ごろ",
  needsNameOrAnimal: "名前を入れるか、動物を選んでください。",
  /** @type {(most: number) => string} */
  tooLong: (most) => `名前は${most}文字までです。`,
  /** @type {Named} */
  isHere: (name) => `「${name}」はもういます。別の名前にしてください。`,
  rename: "名前を変える",
  renamed: "名前を変えました。",
  against: "相手ごとの成績",

  sameAs: "ほかの人とまとめる",
  merge: "まとめる",
  /** @type {Merging} */
  askMerge: (from, into) =>
    `「${from}」と「${into}」は同じ人ですか？ 「${from}」のものをすべて「${into}」にまとめます。元には戻せません。`,
  /** @type {Merging} */
  merged: (from, into) => `「${from}」を「${into}」にまとめました。`,
  remove: "この人を消す",
  /** @type {Named} */
  askRemove: (name) =>
    `「${name}」と、その記録・帯・シール・覚えた単語を消しますか？ ほかの人と遊んだゲームは、名前なしで残ります。元には戻せません。`,
  removed: "消しました。",
};

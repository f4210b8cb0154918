/** @type {typeof import("../ja/people.js").people} */
export const people = {
  title: "あそぶ ひと",
  who: "だれが あそぶ？",
  hint: "きろくや おび、しーる、おぼえた ことばは、ひとりずつ のこります。",
  someoneNew: "あたらしい ひと",
  add: "くわえる",
  name: "なまえ",
  animal: "じぶんの どうぶつ",
  age: "としごろ",
  needsNameOrAnimal: "なまえを いれるか、どうぶつを えらんで ください。",
  tooLong: (most) => `なまえは ${most}もじまでです。`,
  isHere: (name) => `「${name}」は もう います。べつの なまえに して ください。`,
  rename: "なまえを かえる",
  renamed: "なまえを かえました。",
  against: "あいてごとの せいせき",

  sameAs: "ほかの ひとと まとめる",
  merge: "まとめる",
  askMerge: (from, into) =>
    `「${from}」と 「${into}」は おなじ ひとですか？ ぜんぶ 「${into}」に まとめます。もとには もどせません。`,
  merged: (from, into) => `「${from}」を 「${into}」に まとめました。`,
  remove: "この ひとを けす",
  askRemove: (name) =>
    `「${name}」と、その きろくや おび、しーる、おぼえた ことばを けしますか？ もとには もどせません。`,
  removed: "けしました。",
};

/** @type {typeof import("../ja/menu.js").menu} */
export const menu = {
  groups: { play: "すぐ あそぶ", together: "だれかと あそぶ", learn: "おぼえる・おしえる" },
  more: "あそびかた・そのほか",
  settings: "せってい",
  sound: "おと",
  hiragana: "ひらがな",
};

/** @type {typeof import("../ja/menu.js").menu} */
export const menu = {
  groups: { play: "すぐ あそぶ", together: "だれかと あそぶ", learn: "おぼえる・おしえる" },
  more: "きろく・あそびかた・せってい",
  settings: "おとと みため",
  sound: "おと",
  hiragana: "ひらがな",
};

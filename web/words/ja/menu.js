export const menu = {
  groups: { play: "すぐ遊ぶ", together: "だれかと遊ぶ", learn: "覚える・教える" },
  more: "ルール・そのほか",
  settings: "設定",
  sound: "効果音",
  hiragana: "ひらがな",
};

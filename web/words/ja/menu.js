export const menu = {
  groups: { play: "すぐ遊ぶ", together: "だれかと遊ぶ", learn: "覚える・教える" },
  more: "記録・ルール・設定",
  settings: "音と表示",
  sound: "効果音",
  hiragana: "ひらがな",
};

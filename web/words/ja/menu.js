export const menu = {
  computer: "コンピューターと対戦",
  justRight: "ぴったり",
  games: "いろいろな遊び方",
  little: "小さな子と",
  /** With a place to break, which browsers do not find. */
  relaxed: "のんびり\u200bチャレンジ",
  decks: "ことば・手づくり",
  setup: "人数やカードを選ぶ",
  last: "前回の設定で遊ぶ",
  settings: "音と表示",
  sound: "効果音",
  classic: "本格トランプの絵柄",
  hiragana: "ひらがな",
};

export const daily = {
  alone: "ひとりで",
  aloneHint: "タイムアタック・今日のチャレンジ",
  timeAttackHint: "A〜Lの12ペアを60秒で",
  todayDone: "✓ 今日は済み",
  calendar: "カレンダー",
  relaxed: "のんびりチャレンジ",
  /** Of the timed deal, and of the relaxed. */
  hints: ["日替わりの並びで60秒（全員共通）", "イラストで時間制限なし。手数で勝負"],
  play: "遊ぶ",
  playLate: "あとから遊ぶ",
  playAgain: "もう一回（記録はそのまま）",
  /** @type {(days: number) => string} */
  run: (days) => (days > 1 ? `${days}日連続！` : "きょうが1日目"),
  noRun: "毎日遊ぶと、連続の日数が増えます。",
  key: "★タイムアタック　●のんびり　☆○はクリアできなかった日、点線はあとから遊んだ日",
  weekdays: [..."日月火水木金土"],
  /** @type {(month: string) => string} */
  month: (month) => `${month.slice(0, 4)}年${+month.slice(5)}月`,
  monthBefore: "前の月",
  monthAfter: "次の月",
  /** @type {(days: number) => string} */
  runSoFar: (days) => (days > 1 ? `きのうまで${days}日連続。今日はまだ` : "今日も遊ぶと2日連続"),
  /** @type {(turns: number, par: number) => string} */
  againstPar: (turns, par) => `${turns}手（すべて覚えていれば平均${par}手）`,
};

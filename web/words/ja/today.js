export const today = {
  title: "今日",
  about: "日替わりの2ゲームと1問",
  puzzleHint: "名人に勝つ一手を考える",
  solved: "✓ 正解",
  answered: "解答済み（不正解）",
  course: "詰め神経衰弱の入門",
  /** @type {(number: number, of: number) => string} */
  courseHint: (number, of) => `${of}つの考え方を絵で（${number}/${of}問目から）`,
  keeps: "どれか1つか、道場の1局で、連続の日数が続きます。",
  played: "遊んだ日",
  todayDone: "✓ 今日は済み",
  calendar: "カレンダー",
  relaxed: "のんびりチャレンジ",
  /** Of the timed deal, and of the relaxed. */
  hints: ["A〜Lの12ペア。並びは全員共通", "イラストで時間制限なし。手数で勝負"],
  play: "はじめる",
  playLate: "あとから遊ぶ",
  playAgain: "もう一回（記録はそのまま）",
  /** @type {(days: number) => string} */
  run: (days) => (days > 1 ? `${days}日連続！` : "今日が1日目"),
  noRun: "毎日遊ぶと、連続の日数が増えます。",
  key: "★60秒チャレンジ　●のんびりチャレンジ　◆詰め神経衰弱　白抜きはクリアできなかった日、点線はあとから遊んだ日",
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

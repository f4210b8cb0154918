/** @type {typeof import("../ja/daily.js").daily} */
export const daily = {
  alone: "ひとりで",
  aloneHint: "はやさ くらべ・きょうの おだい",
  timeAttackHint: "12くみを 60びょうで",
  todayDone: "✓ きょうは できた",
  calendar: "かれんだー",
  relaxed: "のんびり おだい",
  hints: ["みんな おなじ ならびで 60びょう", "えの かーどで、じかんは きにしない"],
  play: "あそぶ",
  playLate: "あとから あそぶ",
  playAgain: "もう いっかい（きろくは そのまま）",
  run: (days) => (days > 1 ? `${days}にち つづいたよ！` : "1にちめ"),
  noRun: "まいにち あそんで、つづけて みよう。",
  key: "★はやさ くらべ　●のんびり　☆○は できなかった ひ、てんせんは あとから あそんだ ひ",
  weekdays: ["にち", "げつ", "か", "すい", "もく", "きん", "ど"],
  month: (month) => `${month.slice(0, 4)}ねん ${+month.slice(5)}がつ`,
  monthBefore: "まえの つき",
  monthAfter: "つぎの つき",
  runSoFar: (days) =>
    days > 1 ? `きのうまで ${days}にち つづいたよ` : "きょうも あそぶと 2にちめ",
  againstPar: (turns, par) => `${turns}かい（ぜんぶ おぼえていれば だいたい ${par}かい）`,
};

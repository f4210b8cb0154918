export const records = {
  title: "記録",
  none: "まだ記録がありません。最後まで遊ぶと、ここに残ります。",
  games: "回数",
  clears: "クリア",
  bestTime: "ベストタイム",
  fewestTurns: "最少手数",
  tally: "成績",
  begun: "途中まで",
  /** @type {(won: number, lost: number, drawn: number) => string} */
  score: (won, lost, drawn) => `${won}勝${lost}敗${drawn ? `${drawn}分` : ""}`,
  /** @type {(measure: string, games: number) => string} */
  trend: (measure, games) => `最近${games}回の${measure}`,
  export: "ファイルに書き出す",
  import: "ファイルから読み込む",
  /** @type {(count: number) => string} */
  imported: (count) =>
    count ? `${count}件の記録を追加しました。` : "新しい記録はありませんでした。",
  noRoom: "保存する空きが足りないため、読み込みませんでした。",
  errors: {
    "wrong-file": "カードあわせの記録ファイルではありません。",
    damaged: "ファイルが壊れているか、書き換えられています。",
    "newer-version": "新しいバージョンのファイルです。ページを読み込み直してからお試しください。",
    "too-large": "ファイルが大きすぎます（上限は20MB、5万件）。",
  },
};

/** @typedef {(count: number) => string} Counted */
/** @typedef {(name: string) => string} Named */
/** @typedef {(measure: string, games: number) => string} Trend */

export const records = {
  title: "記録",
  none: "まだ記録がありません。最後まで遊ぶと、ここに残ります。",
  games: "回数",
  clears: "クリア",
  bestTime: "ベストタイム",
  fewestTurns: "最少手数",
  tally: "成績",
  begun: "途中まで",
  /** @type {(tally: { won: number, lost: number, drawn: number }) => string} */
  score: ({ won, lost, drawn }) => `${won}勝${lost}敗${drawn ? `${drawn}分` : ""}`,
  /** @type {Trend} */
  trend: (measure, games) => `最近${games}回の${measure}`,
  /** @type {Trend} */
  trendOfClears: (measure, games) => `最近クリアした${games}回の${measure}`,
  recent: "最近のゲーム",

  unfinished: "途中のゲーム",
  /** @type {Counted} */
  gameCount: (count) => `${count}件`,
  unreadable: "読み込めないデータ",
  unknownSetup: "このバージョンでは表示できない設定です。",
  discard: "捨てる",
  /** @type {Named} */
  askDiscard: (game) => `「${game}」のゲームを捨てますか？`,
  forfeits:
    "その日の最初の挑戦なので、捨てるとその日の記録は「途中まで」のままになり、連続の日数にも入りません。",
  discarded: "途中のゲームを捨てました。",

  /** @type {Counted} */
  damaged: (count) => `${count}件の記録が壊れています。バックアップから戻すと直せます。`,

  delete: "この記録を消す",
  deleteAll: "すべての記録を消す",
  deleteDamaged: "壊れた記録を消す",
  /** @type {(setup: string, count: number) => string} */
  askDelete: (setup, count) => `「${setup}」の記録${count}件を消しますか？ 元には戻せません。`,
  /** @type {Counted} */
  askDeleteAll: (count) =>
    `記録${count}件と、競争・勝ち数・連続の日数を消しますか？ 元には戻せません。`,
  askDeleteDamaged: "壊れた記録を消しますか？",
  doDelete: "消す",
  deleted: "記録を消しました。",

  receipt: {
    /** @type {Named} */
    best: (best) => `自己ベスト ${best}`,
    newBest: "自己ベスト更新！",
    firstClear: "初クリア！",
    noBest: "番号を指定したゲームは、自己ベストの対象外です。",
    waiting: "この記録は、まだ保存できていません。ページを開いている間は、くり返し試します。",
    repeat: "記録に残るのは、その日の最初の挑戦だけです。",
    future: "まだ来ていない日のチャレンジは、記録に残りません。",
    retry: "やり直したゲームは、記録に残りません。",
    elsewhere: "このゲームは、別のタブで終えた結果が記録されています。",
  },

  late: "あとから",
  /** @type {(year: string, day: string) => string} */
  inYear: (year, day) => `${year}年${day}`,
};

/** @typedef {(count: number) => string} Counted */
/** @typedef {(name: string) => string} Named */
/** @typedef {(measure: string, games: number) => string} Trend */

export const records = {
  title: "記録",
  none: "まだ記録がありません。最後まで遊ぶと、ここに残ります。",
  unread: "この環境では保存ができません。前の記録があっても、いまは読み込めません。",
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

  whereKept: "記録はこのブラウザーの中だけにあります。",
  persisted: "ブラウザーが自動では消さない設定になっています。",
  mayBeCleared:
    "消さないようブラウザーに頼みますが、Safariでは7日間遊ばないと消えることがあります。ファイルに書き出しておくと安心です。ホーム画面に追加して、そこでファイルを読み込めば消えません。",
  /** @type {Counted} */
  damaged: (count) => `${count}件の記録が壊れています。書き出したファイルを読み込むと直せます。`,

  delete: "この記録を消す",
  deleteAll: "すべての記録を消す",
  deleteDamaged: "壊れた記録を消す",
  /** @type {(setup: string, count: number) => string} */
  askDelete: (setup, count) => `「${setup}」の記録${count}件を消しますか？元には戻せません。`,
  /** @type {Counted} */
  askDeleteAll: (count) => `記録${count}件をすべて消しますか？級や段も消え、元には戻せません。`,
  askDeleteDamaged: "壊れた記録を消しますか？",
  doDelete: "消す",
  deleted: "記録を消しました。",

  export: "ファイルに書き出す",
  import: "ファイルから読み込む",
  tooMany: "記録が多すぎて、1つのファイル（200MBまで）に入りません。いらない記録を消してください。",
  importing: "読み込んでいます…",
  importedMore:
    "名前や単語の進み具合なども取り込みました。手づくりのカードは、リンクかファイルを開くと続きから使えます。",
  nothingNew: "新しい記録はありませんでした。",
  /** @type {Record<import("../../features/records/types.js").Verdict, Counted>} */
  imported: {
    added: (count) => `${count}件の記録を追加しました。`,
    restored: (count) => `壊れていた${count}件を直しました。`,
    known: (count) => `${count}件はすでにありました。`,
    skipped: (count) => `${count}件は、同じ日か同じゲームの別の記録があるため、とばしました。`,
  },
  noRoom: "保存ができないか空きが足りないため、読み込みませんでした。",
  errors: {
    "wrong-file": "カードあわせの記録ファイルではありません。",
    damaged: "ファイルが壊れているか、書き換えられています。",
    "newer-version": "新しいバージョンのファイルです。ページを読み込み直してからお試しください。",
    "too-large": "ファイルが大きすぎます（上限は200MB）。",
  },

  receipt: {
    /** @type {Named} */
    best: (best) => `自己ベスト ${best}`,
    newBest: "自己ベスト更新！",
    firstClear: "初クリア！",
    noBest: "番号を指定したゲームは、自己ベストの対象外です。",
    "not-saved": "保存ができません。このゲームの記録は残りません。",
    repeat: "記録に残るのは、その日の最初の挑戦だけです。",
    future: "まだ来ていない日のチャレンジは、記録に残りません。",
    retry: "やり直したゲームは、記録に残りません。",
    elsewhere: "このゲームは、別のタブで終えた結果が記録されています。",
  },

  people: {
    title: "みんなの成績",
    hint: "名前を入れて遊ぶと、ひとりずつの成績と級がここに残ります。",
    noRank: "級はまだありません",
    /** @type {Named} */
    provisional: (rank) => `${rank}（仮）`,
    against: "相手ごとの成績",
    change: "名前を変える・消す",
    name: "名前",
    rename: "変える",
    needsName: "名前を入れてください。",
    /** @type {Counted} */
    tooLong: (most) => `名前は${most}文字までです。`,
    /** @type {(from: string, to: string) => string} */
    askJoin: (from, to) =>
      `「${to}」はもういます。「${from}」の成績をまとめますか？元には戻せません。`,
    join: "まとめる",
    remove: "この人を消す",
    /** @type {Named} */
    askRemove: (name) => `「${name}」の名前と級を消しますか？ゲームの記録は、名前なしで残ります。`,
  },

  late: "あとから",
  /** @type {(year: string, day: string) => string} */
  inYear: (year, day) => `${year}年${day}`,
};

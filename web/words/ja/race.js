/** @typedef {(text: string) => string} Phrase */

export const race = {
  invitation: "同じ並びで、この記録と競争しよう",
  /** @type {Phrase} */
  raceFirst: (run) => `同じ並びで、1回目の記録 ${run}と競争しよう`,
  /** @type {(score: string, turns: string) => string} */
  run: (score, turns) => `${score}（${turns}）`,
  /** @type {(mine: string, yours: string) => string} */
  results: (mine, yours) => `わたしは${mine}、あなたは${yours}`,
  /** As the sender of a reply says it. */
  replies: { won: "わたしの勝ち！", lost: "あなたの勝ち！", drawn: "引き分け！" },
  seeResult: "結果を見くらべよう",

  title: "競争の結果",
  races: "競争",
  friend: "相手",
  outcomes: { won: "あなたの勝ち！", lost: "相手の勝ち", drawn: "引き分け！" },
  /** @type {Phrase} */
  friendWon: (name) => `${name}の勝ち`,
  decided: {
    /** @type {Phrase} */
    pairs: (gap) => `決め手はペアの数。${gap}の差でした。`,
    /** @type {Phrase} */
    turns: (gap) => `決め手は手数。${gap}の差でした。`,
    /** @type {Phrase} */
    time: (gap) => `決め手はタイム。${gap}の差でした。`,
    nothing: "タイムまで、ぴったり同じでした。",
  },
  friendsName: "相手の名前",
  /** @type {(most: number) => string} */
  nameCut: (most) => `名前は${most}文字までなので、短くしました。`,
  /** @type {(name: string, score: string) => string} */
  headToHead: (name, score) => `${name}との対戦：${score}`,
  delete: "この競争を消す",
  askDelete: "この競争の記録を消しますか？",

  firstCounts: "今回は練習です。勝負は、この並びの1回目の記録で決まります。",
  ownLink: "自分が送ったリンクです。自分の記録を相手に練習できます。",
  newDeal: "新しい並びで遊ぶ",
  practise: "この並びで練習",
  /** The two games of a reply that may be other people's. */
  others: ["誘った人", "返信した人"],
  whose: "ふたりの競争の結果です。同じ並びで、あなたも挑戦できます。",
  notMine: "挑戦する",
  mine: "誘ったのはわたし",
  sendBack: "結果を送り返す",
  watch: "相手のプレイを見る",
  watching: "相手のプレイ",
  back: "戻る",
  /** By the engine's error. Any other reads as "damaged". @type {Record<string, string>} */
  errors: {
    damaged: "リンクが途中で切れているか変わっていて、相手の記録を読み込めません。",
    "other-deal": "リンクにある相手の記録は、別の並びのものです。",
    "newer-version": "相手の記録は、新しいバージョンのものです。ページを読み込み直してください。",
    "cannot-race": "相手の記録と競争できるのは、ひとり用のゲームだけです。",
  },
  replyCut: "リンクが途中で切れていて、競争の結果を出せません。相手の記録とは競争できます。",
  alone: "競争なしで遊べます。",
};

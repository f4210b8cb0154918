export const race = {
  invitation: "同じ並びで、この記録と競争しよう",
  friend: "相手",
  outcomes: { won: "あなたの勝ち！", lost: "相手の勝ち", drawn: "引き分け！" },
  sendBack: "結果を送り返す",
  watch: "相手のプレイを見る",
  watching: "相手のプレイ",
  back: "もどる",
  /** By the engine's error. Any other reads as "damaged". @type {Record<string, string>} */
  errors: {
    damaged: "リンクが途中で切れているか変わっていて、相手の記録を読み込めません。",
    "other-deal": "リンクにある相手の記録は、別の並びのものです。",
    "newer-version": "相手の記録は、新しいバージョンのものです。再読み込みしてみてください。",
    "cannot-race": "相手の記録と競争できるのは、ひとり用のゲームだけです。",
  },
  alone: "競争なしで遊べます。",
};

/** @typedef {(name: string) => string} Named */

export const dojo = {
  title: "道場",
  about: "コンピューター20人に挑戦",
  /** @type {Named} */
  nextIs: (name) => `次は\u200b${name}`,
  /** @type {Named} */
  challenge: (name) => `${name}に挑戦`,
  /** @type {Named} */
  belt: (rank) => `${rank}の帯`,
  noBelt: "道場へようこそ",
  /** @type {(rank: string, wins: number) => string} */
  winsFor: (rank, wins) => (wins > 1 ? `${wins}連勝で${rank}の帯` : `あと1勝で${rank}の帯`),
  skips: "飛び級！ 少し先の相手に挑戦できます。",
  allBeaten: "20人すべてに勝ちました！",
  friendly: "練習試合",
  friendlies: "顔を押すと、だれとでも練習試合ができます。取った帯は、負けてもなくなりません。",
  states: { beaten: "帯を獲得済み、練習試合", next: "次の相手", ahead: "練習試合" },
  /** @type {(count: number) => string} */
  cards: (count) => `${count}枚`,
  /** @type {Named} */
  brings: (prize) => `帯のごほうびは${prize}`,
  drawn: "いい勝負！ もう一回",
  /** @type {(name: string, saying: string) => string} */
  says: (name, saying) => `${name}「${saying}」`,
  justRight: "ぴったりの相手と対戦",
  justRightHint: "54枚で、いい勝負になる相手を選びます",
  prizes: "カードの裏とテーブル",
  prizesHint: "帯を取ると、選べるものが増えます",
  tryPrizes: "使ってみる",
};

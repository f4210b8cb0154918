export const opponents = {
  /** With a place to break, which browsers do not find. */
  title: "コンピューター\u200bと対戦",
  tileDetail: "ぴったり〜名人",
  justRight: "ぴったり",
  /** @type {(name: string, rank: string) => string} */
  matching: (name, rank) => `${name}と同じくらいの強さ（${rank}）`,
  styles: {
    easy: "すぐ忘れる",
    normal: "ときどき忘れる",
    hard: "めったに忘れない",
    master: "全部覚えている",
  },
  /** @type {(title: string) => string} */
  withDeck: (title) => `「${title}」で遊ぶ`,
  /** @type {(cards: string) => string} */
  cards: (cards) => `${cards}で対戦します。`,
  toSetup: "カードやルールを選ぶ",
};

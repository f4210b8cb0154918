/** @type {typeof import("../ja/opponents.js").opponents} */
export const opponents = {
  title: "ろぼと あそぶ",
  tileDetail: "ぴったり〜めいじん",
  justRight: "ぴったり",
  matching: (name, rank) => `${name}と おなじくらいの つよさ（${rank}）`,
  styles: {
    easy: "すぐ わすれる",
    normal: "ときどき わすれる",
    hard: "めったに わすれない",
    master: "ぜんぶ おぼえる",
  },
  withDeck: (title) => `「${title}」で あそぶ`,
  cards: (cards) => `${cards}で あそびます。`,
  toSetup: "かーどや きまりを えらぶ",
};

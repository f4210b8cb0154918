/** @type {typeof import("../ja/setup.js").setup} */
export const setup = {
  title: "あそびかたを きめる",
  start: "はじめる",

  seats: "だれが あそぶ？",
  count: (count) => ["ひとり", "ふたり"][count - 1] ?? `${count}にん`,
  seat: (seat) => `${seat}ばんめ`,
  human: "ひと",
  computer: "ろぼ",
  ranks: "ろぼ（きゅう・だん）",
  justRight: (rank) => `ぴったり（${rank}）`,
  name: "なまえ（なくても いいよ）",
  namesUsed: "まえに つかった なまえ",
  inexactMaster:
    "この きまりでは、めいじんは いちばん よい てを けいさん しません。みた かーどを ぜんぶ おぼえて、とれる くみを すぐに とります。",

  cards: "どの かーど？",
  kinds: { cards: "とらんぷ", letters: "えいご", pictures: "え", deck: "ことば" },
  whichDeck: "かーどの しゅるい",
  size: "かず",
  fewer: "へらす",
  more: "ふやす",
  cardCount: (cards) => `${cards}まい`,

  handicap: "はんで",
  inUse: "あり",
  evenUp: "おまかせ",
  askAge: (name) => `${name}は？`,
  ages: { "small-child": "ちいさい こ", child: "こども", adult: "おとな" },
  answerFirst: "まだ きゅうの ない ひとの ことを おしえてね。",
  ranked: (name, rank) => `${name}（${rank}）`,
  handicapOf: (name, tries, again) =>
    `${name}は ${[tries !== "1" && `${tries}かい はずすまで めくれます`, !again && "そろったら こうたい します"].filter(Boolean).join("が、")}。`,
  noneNeeded: "はんで なしで、いい しょうぶに なりそうです。",
  notEnough: "でも、ちからの さが おおきくて、どの はんでも たりません。",
  handicaps: { tries: "はずせる かず", again: "そろった あと" },
  tries: (count) => `はずれ ${count}かいで こうたい`,
  again: (value) => (value === "yes" ? "そろったら つづける" : "そろっても こうたい"),

  moreRules: "くわしい きまり",
  rules: {
    match: { title: "そろえかた", values: { rank: "おなじ かず", colour: "おなじ かずと いろ" } },
    time: { title: "じかん", values: { none: "なし" }, number: (seconds) => `${seconds}びょう` },
    pace: {
      title: "はずれた かーどを みせる じかん",
      values: { normal: "ふつう", slow: "ゆっくり", manual: "さわるまで" },
    },
    first: { title: "さいしょに めくる ひと", values: {}, number: (seat) => `${seat}ばんめ` },
    peek: {
      title: "はじめに ぜんぶ みせる",
      values: { none: "なし" },
      number: (seconds) => `${seconds}びょう`,
    },
    layout: { title: "ならべかた", values: { grid: "きちんと", scattered: "ばらばら" } },
  },
  unavailable: {
    "needs-playing-cards": (value) => `「${value}」は、とらんぷの ときに えらべます。`,
    "needs-one-seat": () => "ひとりで あそぶ ときに えらべます。",
    "deck-too-short": () => "この かーどでは、もう ふやせません。",
  },
  unplayable: "その かーどは、くみが たりないので あそべません。",

  faces: { cards: "とらんぷ", letters: "えいごの もじ", pictures: "え" },
  paceNote: { slow: "ゆっくり", manual: "さわって つぎへ" },
  peekNote: (seconds) => `はじめに ${seconds}びょう みる`,
  triesNote: (tries) => `はずせる かず ${tries}`,
  againNote: (seats) => `${seats}そろっても こうたい`,
  onlySeats: (seats) => `${seats.join(",")}ばんめは `,
  people: (count) => (count === 1 ? "ひとりで れんしゅう" : `${count}にんで あそぶ`),
  versus: (names) => `${names}と あそぶ`,
  deck: (faces, cards) => `${faces} ${cards}まい`,
};

export const setup = {
  title: "ゲームの設定",
  start: "スタート",
  seats: "人数",
  human: "ひと",
  name: "名前（省略可）",
  untimed: "なし",
  fields: {
    faces: "カード",
    cards: "枚数",
    match: "そろえ方",
    time: "制限時間（秒）",
    pace: "はずれたカードを見せる時間",
  },
  faces: { cards: "トランプ", letters: "アルファベット", pictures: "イラスト" },
  match: { rank: "同じ数字", colour: "同じ数字と色" },
  pace: { normal: "ふつう", slow: "ゆっくり", manual: "タップまで" },
  paceNote: { slow: "ゆっくり", manual: "タップで次へ" },
  /** @type {(seat: number) => string} */
  seat: (seat) => `${seat}人目`,
  /** @type {(count: number) => string} */
  people: (count) => (count === 1 ? "ひとりで練習" : `${count}人で対戦`),
  /** @type {(names: string) => string} */
  versus: (names) => `${names}と対戦`,
  /** @type {(faces: string, cards: string) => string} */
  deck: (faces, cards) => `${faces}${cards}枚`,
};

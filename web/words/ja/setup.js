/** @typedef {(count: number) => string} Counted */
/** @typedef {(text: string) => string} Named */

export const setup = {
  tile: "みんなで遊ぶ",
  tileDetail: "1〜4人・カードを選ぶ",
  title: "ゲームの設定",
  atOnce: "すぐにふたりで対戦",
  earlier: "これまでの設定で遊ぶ",
  /** @type {Named} */
  keepScore: (tally) => `勝ち数を引きつぐ（${tally}）`,
  start: "はじめる",

  seats: "だれが遊ぶ？",
  /** @type {Counted} */
  count: (count) => `${count}人`,
  /** @type {Counted} */
  seat: (seat) => `${seat}人目`,
  human: "ひと",
  computer: "コンピューター",
  ranks: "コンピューター（級・段）",
  name: "名前（なくてもOK）",
  justRight: "ぴったり",
  /** @type {Counted} */
  allOfUs: (count) => `${count}人みんなで`,
  /** @type {Named} */
  sameName: (name) => `同じ名前の人がいるので、「${name}」になります。`,
  /** @type {(most: number, name: string) => string} */
  longName: (most, name) => `名前は${most}文字までなので、「${name}」になります。`,
  inexactMaster:
    "この人数やルールでは、名人は最善手を計算しません。見たカードを全部覚えて、取れるペアをすぐに取ります。",

  cards: "どのカード？",
  /** @type {Record<string, string>} */
  kinds: { cards: "トランプ", letters: "アルファベット", pictures: "イラスト" },
  changeCards: "変える",
  size: "枚数",
  fewer: "減らす",
  more: "増やす",
  /** @type {Named} */
  cardCount: (cards) => `${cards}枚`,

  handicap: "ハンデ",
  inUse: "あり",
  evenUp: "ハンデおまかせ",
  /** @type {Named} */
  askAge: (name) => `${name}は？`,
  ages: { "small-child": "小さな子", child: "子ども", adult: "おとな" },
  /** @type {Named} */
  answerFirst: (names) => `ハンデを決めるので、${names}の年ごろを選んでください。`,
  evenUpNote: "いい勝負のあいだは、このままです。差がついたら、ひとつずつ変えてお知らせします。",
  /** @type {(name: string, tries: string, again: boolean) => string} */
  handicapOf: (name, tries, again) =>
    `${name}は${[tries !== "1" && `${tries}回はずすまで続けられます`, !again && "ペアを取ったら交代します"].filter(Boolean).join("が、")}。`,
  noneNeeded: "ハンデなしで、いい勝負になりそうです。",
  notEnough: "ただ、力の差が大きく、どのハンデでも互角にはなりません。",
  handicaps: { tries: "はずせる回数", again: "ペアを取ったあと" },
  /** @type {Named} */
  tries: (count) => `${count}回はずすと交代`,
  /** @type {Named} */
  again: (value) => (value === "yes" ? "ペアなら続ける" : "ペアでも交代"),

  moreRules: "くわしいルール",
  /** By the engine's name. A value that is a number is put into words by `number`. */
  rules: {
    match: { title: "そろえ方", values: { rank: "同じ数字", colour: "同じ数字と色" } },
    time: {
      title: "制限時間",
      values: { none: "なし" },
      /** @type {Named} */
      number: (seconds) => `${seconds}秒`,
    },
    pace: {
      title: "はずれたカードを見せる時間",
      values: { normal: "ふつう", slow: "ゆっくり", manual: "タップするまで" },
    },
    first: { title: "最初にめくる人" },
    peek: {
      title: "はじめに全部見せる",
      values: { none: "なし" },
      /** @type {Named} */
      number: (seconds) => `${seconds}秒`,
    },
    layout: { title: "並べ方", values: { grid: "きちんと", scattered: "ばらばら" } },
    faceup: { title: "カードの向き", values: { no: "裏向き", yes: "表向きのまま" } },
    numbers: { title: "カードの番号", values: { no: "つけない", yes: "つける" } },
  },
  unplayable: "そのカードは、いっしょに配れるペアが2つ以上ないので遊べません。",

  faces: { cards: "トランプ", letters: "アルファベット", pictures: "イラスト" },
  faceUpNote: "表向き",
  numbersNote: "番号つき",
  paceNote: { slow: "ゆっくり", manual: "タップで次へ" },
  /** @type {Named} */
  peekNote: (seconds) => `はじめに${seconds}秒見る`,
  /** @type {(tries: string) => string} */
  triesNote: (tries) => `はずせる回数 ${tries}`,
  /** @type {(seats: string) => string} */
  againNote: (seats) => `${seats}ペアでも交代`,
  /** @type {(seats: number[]) => string} */
  onlySeats: (seats) => `${seats.join(",")}人目は`,
  /** @type {Counted} */
  people: (count) => (count === 1 ? "ひとりで練習" : `${count}人で対戦`),
  /** @type {Named} */
  versus: (names) => `${names}と対戦`,
  /** @type {(faces: string, cards: string) => string} */
  deck: (faces, cards) => `${faces}${cards}枚`,
};

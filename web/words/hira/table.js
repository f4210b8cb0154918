import { saving } from "./saving.js";

/** @type {typeof import("../ja/table.js").table} */
export const table = {
  title: "かーど あわせ",
  pageTitle: "かーど あわせ（しんけいすいじゃく）",
  otherLanguage: "English",
  comma: "、",
  dot: "・",
  stop: "。",
  close: "とじる",

  pairs: (count) => `${count}くみ`,
  turns: (count) => `${count}かい`,
  seconds: (seconds) => `${seconds}びょう`,
  minutes: (minutes, seconds) =>
    `${minutes}${/[2579]$/.test(`${minutes}`) ? "ふん" : "ぷん"} ${seconds}びょう`,
  date: (month, day) => `${month}がつ ${day}にち`,

  toolbar: {
    reset: "はじめから",
    resume: "つづき",
    review: "おさらい",
    menu: "めにゅー",
    modes: { duel: ["ふたりで ", "あそぶ"], "time-attack": ["はやさ ", "くらべ"] },
  },
  modes: { duel: "ふたりで あそぶ", "time-attack": "はやさ くらべ", daily: "きょうの おだい" },
  levels: { easy: "やさしい", normal: "ふつう", hard: "つよい", master: "めいじん" },
  ranks: { kyu: (step) => `${step}きゅう`, dan: (step) => `${step === 1 ? "しょ" : step}だん` },

  board: {
    name: "かーど",
    keys: "やじるし きーで うごく、Sで てんすう。NVDAでは ふぉーかす もーどに します",
    down: "うら",
    up: "おもて",
    matched: "とった かーど",
    joker: "じょーかー",
    place: (row, column) => `うえから ${row}、ひだりから ${column}`,
    suits: { spades: "すぺーど", hearts: "はーと", diamonds: "だいや", clubs: "くらぶ" },
    playingCard: (suit, number) => `${suit}の ${number}`,
  },

  status: {
    you: "あなた",
    player: (seat) => `${seat}ばんさん`,
    computer: (level, seat) => `ろぼ${seat}（${level}）`,
    turn: (name) => `${name}の ばん`,
    wins: (name) => `${name}の かち！`,
    jointWin: (names) => `${names.join("と ")}の かち！`,
    score: (name, score) => `${name} ${score}`,
    gamesWon: (count) => `${count}しょう`,
    draw: "ひきわけ！",
    ready: "めくって はじめよう",
    readyToPeek: "さわって はじめよう",
    peek: "よく みて おぼえよう",
    pairsLeft: (count) => `あと ${count}くみ`,
    triesLeft: (count) => `あと ${count}かい`,
    daily: (date) => `${date}の おだい`,
    relaxed: (date) => `${date}の のんびり おだい`,
    race: "あいてと きょうそう！",
    rival: (pairs) => `あいては ${pairs}くみ`,
    tally: (wins) => wins.map((count) => `${count}しょう`).join(" − "),
    cleared: "できた！",
    timeUp: "じかんぎれ",
    dismiss: "さわって つぎへ",
    pairs: "くみ",
    clock: "のこり",
    turns: "かいすう",
  },

  speech: {
    dealt: "かーどを くばりました",
    resumed: "つづきから はじめます",
    pair: "そろいました",
    goesOn: (name) => `つづけて ${name}の ばん`,
    miss: "はずれ",
    dismiss: "さわるか えんたー きーで つぎへ すすみます",
    turnedDown: "かーどを ふせました",
    clock: (seconds) => `のこり ${seconds}びょう`,
    ignored: {
      "not-face-down": "その かーどは もう おもてです",
      "computers-turn": "ろぼっとの ばんです",
      "game-over": "もう おしまいです",
      wait: "かーどが うらに なるまで まってね",
    },
  },

  result: {
    cleared: "ぜんぶ できた！",
    timeUp: "ざんねん！",
    again: "もう いっかい",
    share: "おくる",
    time: "じかん",
    found: "そろえた かず",
  },

  link: {
    fallback: "いつもの あそびを はじめます。",
    shortened: (cards) => `「cards」の かずには たりないので、${cards}まいで あそびます。`,
    tooLong: "りんくが ながすぎます。",
    problems: {
      "bad-value": (name) => `りんくの 「${name}」が まちがって います。`,
      "given-twice": (name) => `りんくに ちがう 「${name}」が ふたつ あります。`,
      "needs-playing-cards": (name) => `りんくの 「${name}」は、とらんぷの ときだけ つかえます。`,
      "needs-one-seat": (name) => `りんくの 「${name}」は、ひとりの ときだけ つかえます。`,
      "fixed-by-daily": (name) => `まいにちの おだいでは、りんくの 「${name}」は かえられません。`,
      conflict: (name) => `りんくの 「${name}」は、ほかの きまりと いっしょには つかえません。`,
    },
  },

  saving,
};

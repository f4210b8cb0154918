import { cast } from "./cast.js";
import { saving } from "./saving.js";

/** @typedef {(count: number) => string} Counted */
/** @typedef {(name: string) => string} Named */

const KANJI_DIGITS = "初二三四五六七八九";

export const table = {
  title: "カードあわせ",
  pageTitle: "カードあわせ（神経衰弱）",
  otherLanguage: "English",
  /** Between the parts of a spoken label, between short facts, and after a sentence. */
  comma: "、",
  dot: "・",
  stop: "。",
  close: "閉じる",

  /** @type {Counted} */
  pairs: (count) => `${count}ペア`,
  /** @type {Counted} */
  turns: (count) => `${count}手`,
  /** @type {Named} */
  seconds: (seconds) => `${seconds}秒`,
  /** @type {(minutes: number, seconds: number) => string} */
  minutes: (minutes, seconds) => `${minutes}分${seconds}秒`,
  /** @type {(month: number, day: number) => string} */
  date: (month, day) => `${month}月${day}日`,

  toolbar: {
    /** Like the modes, in two halves, for two lines on a phone. */
    reset: ["ゲームを", "リセット"],
    resume: "続きから",
    review: "振り返り",
    computer: "コンピューター",
    menu: "メニュー",
    modes: { duel: ["ふたりで", "対戦"], "time-attack": ["タイム", "アタック"] },
  },
  modes: { duel: "ふたりで対戦", "time-attack": "タイムアタック", daily: "60秒チャレンジ" },
  animals: {
    cat: "ねこ",
    dog: "いぬ",
    rabbit: "うさぎ",
    bear: "くま",
    panda: "パンダ",
    frog: "かえる",
    pig: "ぶた",
    chick: "ひよこ",
  },
  levels: { easy: "やさしい", normal: "ふつう", hard: "つよい", master: "名人" },
  ranks: {
    /** @type {Counted} */
    kyu: (step) => `${step}級`,
    /** @type {Counted} */
    dan: (step) => `${KANJI_DIGITS[step - 1]}段`,
  },
  cast,

  board: {
    name: "カード",
    keys: "矢印キーで移動、Sで得点。NVDAではフォーカスモードにします",
    typing: "番号を打ってEnterでそのカードを選びます。",
    enterTurns: "Enterでめくる",
    /** @type {Counted} */
    number: (number) => `${number}番`,
    down: "裏向き",
    up: "表向き",
    open: "表向き",
    seen: "見たカード",
    picked: "選択中",
    matched: "獲得済み",
    joker: "ジョーカー",
    /** @type {(row: number, column: number) => string} */
    place: (row, column) => `${row}行${column}列`,
    suits: { spades: "スペード", hearts: "ハート", diamonds: "ダイヤ", clubs: "クラブ" },
    /** @type {(suit: string, number: string) => string} */
    playingCard: (suit, number) => `${suit}の${number}`,
  },

  status: {
    you: "あなた",
    partner: "相手",
    /** @type {Counted} */
    player: (seat) => `プレイヤー${seat}`,
    /** @type {Named} */
    computer: (level) => `${level === "ふつう" ? "ふつうの" : level}コンピューター`,
    /** @type {Named} */
    turn: (name) => `${name}の番`,
    /** @type {Named} */
    wins: (name) => `${name}の勝ち！`,
    /** @type {(names: string[]) => string} */
    jointWin: (names) => `${names.join("と")}の勝ち！`,
    /** @type {(name: string, score: string) => string} */
    score: (name, score) => `${name} ${score}`,
    draw: "引き分け！",
    ready: "めくってはじめる",
    readyToPeek: "タップではじめる",
    peek: "よく見て覚えよう",
    /** @type {Counted} */
    pairsLeft: (count) => `あと${count}ペア`,
    /** @type {Counted} */
    triesLeft: (count) => `あと${count}回`,
    /** @type {Named} */
    daily: (date) => `${date} 60秒チャレンジ`,
    /** @type {Named} */
    relaxed: (date) => `${date} のんびりチャレンジ`,
    race: "相手の記録と競争！",
    /** @type {Counted} */
    rival: (pairs) => `相手は${pairs}ペア`,
    cleared: "クリア！",
    timeUp: "時間切れ",
    /** @type {Counted} */
    run: (count) => `${count}連続！`,
    /** For ever longer runs. */
    cheers: ["いいね", "すごい", "おみごと", "神わざ"],
    sound: "効果音",
    passes: "ペアでも交代",
    wrongPair: "お手つき！ 少しお休み",
    dismiss: "タップで次へ",
    pairs: "ペア",
    clock: "残り（秒）",
    turns: "手数",
  },

  speech: {
    dealt: "カードを配りました",
    resumed: "続きからはじめます",
    pair: "そろいました",
    /** @type {Named} */
    goesOn: (name) => `続けて${name}の番`,
    miss: "はずれ",
    dismiss: "Enterキーかタップで次へ進みます",
    pickAgain: "選び直してください",
    /** @type {Counted} */
    noSuchCard: (number) => `${number}番のカードはありません`,
    turnedDown: "カードを伏せました",
    /** @type {Counted} */
    clock: (seconds) => `残り${seconds}秒`,
    ignored: {
      "not-face-down": "そのカードはもう表向きです",
      "computers-turn": "コンピューターの番です",
      "game-over": "ゲームは終わりました",
      wait: "カードが伏せられるまでお待ちください",
    },
  },

  result: {
    cleared: "ゲームクリア！",
    timeUp: "ゲームオーバー",
    again: "もう一回",
    share: "送る",
    time: "タイム",
    found: "そろえたペア",
  },

  link: {
    fallback: "通常のゲームをはじめます。",
    /** @type {Named} */
    shortened: (cards) => `「cards」の枚数には足りないので、${cards}枚で遊びます。`,
    tooLong: "リンクが長すぎます。",
    /** By the engine's cause. Any other reads as "conflict". @type {Record<string, Named>} */
    problems: {
      "bad-value": (name) => `リンクの「${name}」の値が正しくありません。`,
      "given-twice": (name) => `リンクに「${name}」がちがう値で2回あります。`,
      "needs-playing-cards": (name) => `リンクの「${name}」の値は、トランプでしか使えません。`,
      "needs-one-seat": (name) => `リンクの「${name}」の値は、ひとり用です。`,
      "fixed-by-puzzle": (name) => `詰め神経衰弱では、リンクの「${name}」は変えられません。`,
      "fixed-by-daily": (name) => `日替わりのゲームでは、リンクの「${name}」は変えられません。`,
      "needs-face-down": (name) => `リンクの「${name}」は、カードを伏せるゲームでしか使えません。`,
      conflict: (name) => `リンクの「${name}」の値は、ほかの設定といっしょには使えません。`,
    },
  },

  saving,
};

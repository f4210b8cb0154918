/** @param {number} days */
const inDays = (days) => (days === 1 ? "明日" : `${days}日後に`);

export const study = {
  today: "今日の単語",
  /** The toolbar may break it between its words. */
  whose: (name = "今日") => `${name}の\u200b単語`,
  todayDetail: "1日数分で覚える・試験日も決められる",
  about: "1日に数分。忘れそうな単語を復習してから、新しい単語に進みます。",
  otherDecks: "ほかのカードを選ぶ",
  /** @type {(reviews: number, fresh: number) => string} */
  work: (reviews, fresh) =>
    `今日は${[reviews && `復習${reviews}語`, fresh && `新しい単語${fresh}語`].filter(Boolean).join("と")}`,
  doneToday: "今日の分は終わりました",
  nothingToday: "今日は復習がありません",
  faceUp: "表向きで遊ぶ",
  faceUpDetail: "見ながらペアを探す",
  timed: "タイムアタック",
  timedDetail: (/** @type {number} */ seconds) => `表向きで${seconds}秒`,
  /** @type {(known: number, all: number) => string} */
  known: (known, all) => `${all}語中${known}語 覚えた`,
  learning: (/** @type {number} */ count) => `練習中${count}語`,

  details: "単語ごとの記録・1日の量・試験日",
  meaning: "はじめて見た日や間違えた日の、次の日以降に正解すると「覚えた」になります。",
  weakestFirst: "苦手な順",
  stages: { known: "覚えた", learning: "練習中", "set-aside": "あとで確認" },
  misses: (/** @type {number} */ days) => `間違えた日 ${days}日`,
  due: (/** @type {number} */ days) => (days < 1 ? "復習の順番待ち" : `${inDays(days)}復習`),

  pace: {
    legend: "1日の量",
    ways: { short: "短め", long: "長め", exam: "試験まで" },
    minutes: (/** @type {number} */ minutes) => `1日 約${minutes}分`,
    length: (/** @type {number} */ minutes) => `約${minutes}分`,
    byDate: "日付で決める",
    date: "試験日",
    /** @type {(days: number) => string} */
    examIn: (days) =>
      days < 1 ? "今日が試験日" : days === 1 ? "明日が試験日" : `試験まであと${days}日`,
    askDate: "試験日を選ぶと、1日に何分かかるかがわかります。",
    badDate: "今日から1年以内の日付を選んでください。",
    inTime:
      "毎日続ければ、全部の単語が2回以上出ます。最後の3日間は苦手な単語に使います。間違えたり休んだりすると、時間は延びます。",
    tooLate: "全部は間に合いません",
    doesWhatItCan:
      "全部の単語を覚えて復習するには、日数が足りません。1日1時間までで、できるところまで進めます。",
  },

  newWords: "新しい単語",
  howToPlay: "このあと、ペアになる2枚を選びます。「知ってる」単語は、後日たしかめます。",
  iKnow: "知ってる",
  setAside: (/** @type {number} */ count) => `${count}語をとばして次へ`,
  start: "はじめる",
  round: (/** @type {number} */ left) => `今日の単語 あと${left}語`,

  finished: "おつかれさま！",
  results: {
    learnt: "新しく覚えた",
    kept: "覚えていた",
    met: "はじめて見た",
    missed: "間違えた",
    unproven: "次回たしかめる",
  },
  whyMet: "はじめて見た単語は、明日以降も正解できたら「覚えた」になります。",
  whyUnproven: "最後の2組に残ったか、ほかの単語の相手に選ばれた単語です。",
  /** @type {(days: number) => string} */
  comeBack: (days) => (days === 1 ? "続きはまた明日。" : `次の復習は${days}日後です。`),
  more: "もっとやる",
  faceDown: "同じ単語で神経衰弱",
  listen: "聞いて探す",
  practise: "間違えた単語を練習",
  drills: { missed: "間違えた単語", listening: "聞いて探す", "face-down": "今日の単語で神経衰弱" },
  nothingToAsk: "出せる単語がありません。",
};

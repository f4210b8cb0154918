export const study = {
  today: "今日の単語",
  about: "1日に数分。忘れそうな単語を復習してから、新しい単語を少しずつ覚えます。",
  otherDecks: "ほかのカードを選ぶ・作る",
  who: "覚えるのはだれ？",
  newcomer: "ほかの人の名前",
  /** @type {(due: number, fresh: number) => string} */
  work: (due, fresh) =>
    [due && `復習${due}語`, fresh && `新しい単語${fresh}語`].filter(Boolean).join("と"),
  doneToday: "今日の分は終わりました",
  faceUp: "表向きで遊ぶ",
  timed: "タイムアタック",
  timedDetail: (/** @type {number} */ seconds) => `表向きで${seconds}秒`,
  faceUpDetail: "見ながらペアを探す",
  /** @type {(known: number, all: number) => string} */
  known: (known, all) => `${all}語中${known}語 覚えた`,
  /** @type {(count: number) => string} */
  learning: (count) => `練習中${count}語`,
  seeWords: "単語ごとの記録を見る",
  hardestFirst: "苦手な順に並んでいます。",
  noneMet: "「今日の単語」や表向きで遊ぶと、ここに単語が並びます。",
  verdicts: { known: "覚えた", hard: "苦手", unproven: "練習中" },
  /** @type {(days: number) => string} */
  due: (days) => (days < 1 ? "次回また出ます" : days === 1 ? "明日復習" : `${days}日後に復習`),
  newWords: "新しい単語",
  howToPlay: "このあと、ペアになる2枚を選びます。",
  later: (/** @type {number} */ count) => `残りの${count}語はあとで出ます。`,
  start: "はじめる",
  /** @type {(round: number, rounds: number) => string} */
  round: (round, rounds) => `今日の単語 ${round}/${rounds}`,
  finished: "おつかれさま！",
  learnt: "新しく覚えた",
  kept: "覚えていた",
  cameLast: "最後の2組に残った単語です。残りものでも取れるので、次回確かめます。",
  stillHard: "あと少し",
  /** @type {(days: number) => string} */
  comeBack: (days) => (days === 1 ? "続きはまた明日。" : `次の復習は${days}日後です。`),
  more: "もっとやる",
  faceDown: "同じ単語で神経衰弱",
  listen: "聞いて探す",
  practise: "間違えた単語を練習",
  drills: { missed: "間違えた単語", listening: "聞いて探す", faceDown: "今日の単語で神経衰弱" },
  notSaved: "単語の記録を保存できません。ページを閉じると消えます。",
};

/** @typedef {(text: string) => string} Phrase */

export const review = {
  thinking: "ゲームを調べています…",

  verdict: {
    /** @type {(name: string, pairs: string, counts: string) => string} */
    won: (name, pairs, counts) =>
      counts ? `${name}が${pairs}差で勝ち、${counts}でした。` : `${name}が${pairs}差で勝ちました。`,
    /** @type {(count: string, loser: string, losers: number) => string} */
    against: (count, loser, losers) => `${count}（${loser}は${losers}回）`,
    drawn: "引き分けでした。",
    /** @type {Phrase} */
    timeUp: (count) => (count ? `時間切れで、${count}でした。` : "時間切れでした。"),
    /** @type {(turns: string, count: string, par: string) => string} */
    alone: (turns, count, par) =>
      `すべて覚えていれば平均${par}手のところ、今回は${turns}${count && `で、${count}`}でした。`,
  },
  /** @type {Record<string, (count: number) => string>} */
  counted: {
    slips: (count) => `見落としは${count}回`,
    gifts: (count) => `ペアを教えたのは${count}回`,
    flukes: (count) => `ラッキーは${count}回`,
  },
  unsolved:
    "3人以上のときやハンデがあるときは最善の手を計算できないので、勝率やアドバイスのかわりに、回数だけをまとめます。",
  faceUp: "表向きのゲームには記憶も運も関係ないので、回数だけをまとめます。",
  unsolvedMaster: "名人も作戦は使わず、すべて覚えて、わかったペアから取ります。",

  lessons: "もったいなかった手",
  noLessons: "ありません。おみごと！",
  /** @type {Phrase} */
  thenTaken: (pairs) => `直後に相手が${pairs}`,
  tooLate: "勝負がついたあと",
  /** @type {Phrase} */
  sameAs: (turn) => `${turn}と同じです。`,
  reasons: {
    "missed-match": "1枚目に合うカードは、前に出ていました。",
    "missed-pair": "2枚とも前に出ていたペアがあったので、先に取れたはずです。",
    "showed-pair":
      "新しくめくったカードで、相手にペアを教えてしまいました。見たことのあるカードなら、何も教えずにすみます。",
    "risked-pair":
      "新しいカードをめくると、相手にペアを教えるおそれがありました。見たことのあるカードなら安全です。",
    "new-first": "1枚目は、まだ見ていないカードから。知っているカードは2枚目に使えます。",
    "new-second": "2枚目は合わないカードでした。まだ見ていないカードをめくるほうが得でした。",
    "keep-pair": "わかっているペアはあとに残して、新しいカードを先にめくるほうが得でした。",
    "other-pair": "わかっている別のペアから取るほうが得でした。",
    decline: "このペアは、あえて取らないほうが得でした。取ると、そのあと相手が有利になります。",
  },
  masterDiffers: "（ペアの数より勝ちをねらう名人なら、ここは別の手を選びます）",

  chart: "勝率の推移（おたがい最善を尽くした場合）",
  chartLabel: "勝率のグラフ。数値は「すべての手」にあります。",
  /** @type {Phrase} */
  ahead: (name) => `${name}が有利`,
  even: "互角",
  start: "はじめ",
  drawn: "引き分け",
  drawIsHalf: "引き分けは、半分の勝ちとして数えています。",
  /** @type {(name: string, percent: number) => string} */
  chance: (name, percent) => `${name}の勝率 ${percent}%`,

  counts: {
    flukes: ["ラッキー", "初めて見る2枚目が合った"],
    slips: ["見落とし", "合うカードは前に出ていた"],
    gifts: ["教えたペア", "見せた2枚目を相手が取った"],
  },
  list: "すべての手",
  verdicts: {
    pair: "ペア",
    lucky: "ラッキー",
    miss: "はずれ",
    slip: "見落とし",
    declined: "あえて見送り",
  },

  onBoard: "盤面で1手ずつ見る",
  back: "前の手",
  on: "次の手",
  out: "振り返りに戻る",
  retry: "ここからやり直す",
  /** @type {(turn: number) => string} */
  turn: (turn) => `${turn}手目`,
  /** @type {(turn: number, turns: number) => string} */
  turnOf: (turn, turns) => `${turn} / ${turns}手目`,
  match: "1枚目に合うのは、点線のカードです。",
  slip: "1枚目に合うカード（点線）は、前に出ていました。",
  declined: "合うカード（点線）は出ていましたが、取らないほうが勝ちやすい場面でした。",
  better: "おすすめは点線のカード。",
  /** @type {Phrase} */
  overlooked: (card) => `合うカードは${card}`,
  /** @type {Phrase} */
  betterCard: (card) => `おすすめは${card}`,

  progress: {
    curve: "どれくらい覚えている？",
    curveLabel: "取れた割合のグラフ。数値は「割合を表で見る」にあります。",
    curveKey: "何手前に出たカードを、どれくらい取れたか",
    curveAsText: "割合を表で見る",
    curveHeadings: ["出たのは", "取れた割合", "回数"],
    /** @type {(from: number, to: number | null) => string} */
    turnsAgo: (from, to) => (to ? `${from}${to > from ? `〜${to}` : ""}手前` : `${from}手以上前`),
  },
};

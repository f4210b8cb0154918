/** @type {typeof import("../ja/review.js").review} */
export const review = {
  thinking: "しらべて います…",

  verdict: {
    won: (name, pairs, counts) =>
      `${name}が ${pairs}の さで ${counts ? `かって、${counts}でした` : "かちました"}。`,
    against: (count, loser, losers) => `${count}（${loser}は ${losers}かい）`,
    drawn: "ひきわけでした。",
    timeUp: (count) => `じかんぎれ${count && `で、${count}`}でした。`,
    alone: (turns, count, par) =>
      `ぜんぶ おぼえたら ${par}かいくらいの ところ、こんかいは ${turns}${count && `で、${count}`}でした。`,
  },
  counted: {
    slips: (count) => `みおとしは ${count}かい`,
    gifts: (count) => `くみを おしえたのは ${count}かい`,
    flukes: (count) => `らっきーは ${count}かい`,
  },
  unsolved:
    "3にん いじょうの ときや はんでが ある ときは、いちばん いい てが わからないので、かずだけを まとめます。",
  faceUp: "おもてむきで あそんだので、かずだけを まとめます。",
  unsolvedMaster: "めいじんも さくせんは つかわず、ぜんぶ おぼえて、わかった くみから とります。",

  lessons: "おしかった ところ",
  noLessons: "ありません。おみごと！",
  thenTaken: (pairs) => `すぐ あとに あいてが ${pairs}`,
  tooLate: "しょうぶが ついた あと",
  sameAs: (turn) => `${turn}と おなじです。`,
  reasons: {
    "missed-match": "1まいめに あう かーどは、まえに でて いました。",
    "missed-pair": "2まいとも まえに でて いた くみが あったので、さきに とれました。",
    "showed-pair":
      "あたらしい かーどで、あいてに くみを おしえて しまいました。みた ことの ある かーどなら、なにも おしえずに すみます。",
    "risked-pair":
      "あたらしい かーどは、あいてに くみを おしえるかも しれません。みた ことの ある かーどなら あんぜんです。",
    "new-first":
      "1まいめは、まだ みて いない かーどから。しって いる かーどは 2まいめに つかえます。",
    "new-second": "2まいめは あわない かーどでした。まだ みて いない かーどの ほうが とくでした。",
    "keep-pair": "わかって いる くみは のこして、あたらしい かーどを さきに めくると とくでした。",
    "other-pair": "わかって いる べつの くみから とる ほうが とくでした。",
    decline:
      "この くみは、わざと とらない ほうが とくでした。とると、あとで あいてが とくを します。",
  },
  masterDiffers: "（かずより かちを ねらう めいじんなら、べつの かーどに します）",

  chart: "どっちが かちそう？（ふたりとも まちがえない とき）",
  chartLabel: "かちやすさの ぐらふ。かずは 「ぜんぶ みる」に あります。",
  ahead: (name) => `${name}が かちそう`,
  even: "おなじ",
  start: "はじめ",
  drawn: "ひきわけ",
  drawIsHalf: "ひきわけは、はんぶんの かちと かぞえて います。",
  chance: (name, percent) => `${name}の かちやすさ ${percent}%`,

  counts: {
    flukes: ["らっきー", "はじめて みる 2まいめが あった"],
    slips: ["みおとし", "あう かーどは まえに でて いた"],
    gifts: ["おしえた くみ", "みせた 2まいめを とられた"],
  },
  list: "ぜんぶ みる",
  verdicts: {
    pair: "そろった",
    lucky: "らっきー",
    miss: "はずれ",
    slip: "みおとし",
    declined: "わざと とらない",
  },

  onBoard: "じゅんばんに みる",
  back: "まえへ",
  on: "つぎへ",
  out: "おさらいに もどる",
  retry: "ここから やりなおす",
  turn: (turn) => `${turn}かいめ`,
  turnOf: (turn, turns) => `${turn} / ${turns}かいめ`,
  match: "1まいめに あうのは、てんせんの かーどです。",
  slip: "1まいめに あう かーど（てんせん）は、まえに でて いました。",
  declined: "あう かーどは でて いましたが、とらない ほうが かちやすい ところでした。",
  better: "おすすめは てんせんの かーど。",
  overlooked: (card) => `あう かーどは ${card}`,
  betterCard: (card) => `おすすめは ${card}`,

  progress: {
    curve: "どれくらい おぼえて いる？",
    curveLabel: "とれた わりあいの ぐらふ。「わりあいを ひょうで みる」にも あります。",
    curveKey: "なんかい まえに でた かーどを、どれくらい とれたか",
    curveAsText: "わりあいを ひょうで みる",
    curveHeadings: ["でたのは", "とれた わりあい", "かいすう"],
    turnsAgo: (from, to) =>
      to ? `${from}${to > from ? `〜${to}` : ""}かい まえ` : `${from}かい いじょう まえ`,
  },
};

/** @import { Answer, Idea } from "../../engine/puzzle.js" */

export const puzzle = {
  title: "詰め神経衰弱",
  about:
    "見たカードはうすく見えるので、覚えなくても解けます。名人にいちばん勝ちやすい1枚を選びましょう。同じ数字は4枚ずつあります。",
  /** @type {(number: number) => string} */
  numbered: (number) => `詰め神経衰弱 第${number}問`,
  /** @type {(number: number, of: number) => string} */
  lesson: (number, of) => `詰め神経衰弱 入門 ${number}/${of}`,
  asks: { first: "1枚目はどれが最善？", second: "2枚目はどれが最善？" },
  faint: "うすいカードは、もう見たカード",
  unseen: "まだ見ていないのは",
  hint: "考え方",
  why: "解説",
  tryIt: "はじめる",

  right: "正解！",
  wrong: "もっといい手があります",
  chance: "勝つ確率（このあと、どちらも最善なら）",
  picks: {
    pair: "見えているペアを取る",
    unseen: "新しいカードをめくる",
    seen: "見たカードをめくる",
  },
  yours: "← あなたの手",
  /** @type {Record<Idea, (answer: Answer) => string>} */
  reasons: {
    "keep-pair": ({ partners, unseen }) =>
      `新しいカード${unseen}枚のうち、すぐそろうのは、ペアを残せば${partners}枚、先に取ると${partners - 2}枚です。`,
    "play-safe": ({ matches, unseen }) =>
      `新しいカード${unseen}枚のうち${unseen - matches}枚ははずれで、名人にヒントを与えますが、見たカードなら何も教えません。`,
    "take-risk": ({ matches, unseen }) =>
      `どの新しいカードも見たカードとそろうので、番を渡せば名人が必ず取ります。${unseen}枚中${matches}枚の当たりをねらいます。`,
    "take-pair": ({ strangers, unseen }) =>
      `新しいカード${unseen}枚のうち${strangers}枚は合うカードが見えておらず、はずすと、残したペアまで名人に渡ります。`,
  },
  playOut: "名人と続ける",
  next: "次の問題",
  toCourse: "入門へ",
  /** @type {(percent: string) => string} */
  chanceWas: (percent) => `最初の手で勝つ確率は${percent}でした。`,

  marks: { good: "○", bad: "×" },
  lessons: {
    "keep-pair": {
      title: "ペアは、あとに残す",
      good: "7のペアを残して新しいカードをめくれば、3枚目の7が出てもその場でそろいます。",
      bad: "先に取ってしまうと、次に出た7に合うカードがどこかわかりません。",
    },
    "play-safe": {
      title: "見たカードで、何も教えない",
      good: "3に合うカードがわからないとき、見たことのある5をめくれば、名人には何も教えません。",
      bad: "新しいカードではずすと、名人にペアを教えてしまいます。",
    },
    "take-risk": {
      title: "勝負をかけるとき",
      good: "伏せてあるのが3と5だけなら、新しいカードで3をねらいます。",
      bad: "安全に番を渡すと、名人は何をめくってもそろえてしまいます。",
    },
    "take-pair": {
      title: "取るべきペアもある",
      good: "新しいカードがはずれそうなときは、ペアを先に取ります。",
      bad: "残したままはずすと、そのペアは名人のものです。",
    },
  },
};

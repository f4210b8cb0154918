export const child = {
  title: "小さな子と",
  choose: "どの絵で遊ぶ？",
  sound: "音と読み上げ",
  faceUp: "表向きで遊ぶ（いちばんやさしい）",
  book: "シール帳",
  /** @type {(name: string) => string} */
  bookOf: (name) => `${name}のシール帳`,
  /** @type {(picture: string) => string} */
  stick: (picture) => `${picture}のシールをはる`,
  /** @type {(name: string) => string} */
  earned: (name) => `${name}はシールをもらいました`,
  together: "おとなといっしょに遊ぶ",
  alone: "ひとりで遊ぶ",
  done: "できた！",
  next: "つぎへ",
  back: "ゲームに戻る",
  forParents: "おとなの方へ",
  /** @type {(digits: string) => string} */
  pressThese: (digits) => `「${digits}」の順に押してください。`,
  digits: [..."一二三四五六七八九"],
  about:
    "4枚からはじまり、上手になると増え、難しいときは減ります。1回終わるごとにシールが1枚もらえます。",
  leave: "終わってメニューを開く",
};

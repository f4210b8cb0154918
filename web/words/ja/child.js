export const child = {
  title: "小さな子と",
  offer: "小さな子と",
  choose: "どの絵で遊ぶ？",
  sound: "音と読み上げ",
  faceUp: "表向きで遊ぶ（いちばんやさしい）",
  who: "だれが遊ぶ？ シールは動物ごとにたまります。",
  book: "シール帳",
  /** @type {(name: string) => string} */
  bookOf: (name) => `${name}のシール帳`,
  done: "できた！",
  next: "つぎへ",
  back: "遊びに戻る",
  forParents: "おとなの方へ",
  about:
    "4枚から始まり、上手になると増え、難しいときは減ります。1回終わるごとにシールが1枚もらえます。",
  leave: "終わってメニューを開く",
};

/** @type {typeof import("../ja/child.js").child} */
export const child = {
  title: "こどもと あそぶ",
  offer: "こどもと あそぶ",
  choose: "どの えで あそぶ？",
  sound: "おとと よみあげ",
  faceUp: "おもてむきで あそぶ（いちばん やさしい）",
  who: "だれが あそぶ？ しーるは どうぶつごとに たまります。",
  book: "しーるちょう",
  bookOf: (name) => `${name}の しーるちょう`,
  done: "できた！",
  next: "つぎへ",
  back: "あそびに もどる",
  forParents: "おとなの ひとへ",
  about:
    "4まいから はじまり、じょうずに なると ふえ、むずかしい ときは へります。1かい おわるごとに しーるが もらえます。",
  leave: "おわって めにゅーを ひらく",
};

/** @type {typeof import("../ja/child.js").child} */
export const child = {
  title: "こどもと あそぶ",
  choose: "どの えで あそぶ？",
  sound: "おとと よみあげ",
  faceUp: "おもてむきで あそぶ（いちばん やさしい）",
  book: "しーるちょう",
  bookOf: (name) => `${name}の しーるちょう`,
  stick: (picture) => `${picture}の しーるを はる`,
  earned: (name) => `${name}は しーるを もらったよ`,
  together: "おとなと いっしょに あそぶ",
  alone: "ひとりで あそぶ",
  done: "できた！",
  next: "つぎへ",
  back: "げーむに もどる",
  forParents: "おとなの ひとへ",
  pressThese: (digits) => `「${digits}」の じゅんに おして ください。`,
  digits: ["いち", "に", "さん", "よん", "ご", "ろく", "なな", "はち", "きゅう"],
  about:
    "4まいから はじまり、じょうずに なると ふえ、むずかしい ときは へります。1かい おわる ごとに しーるが もらえます。",
  leave: "おわって めにゅーを ひらく",
};

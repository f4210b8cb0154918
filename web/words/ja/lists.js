export const lists = {
  separator: "区切り",
  ownSeparator: "ほかの区切り",
  separators: {
    "\t": "タブ",
    ",": "カンマ",
    ";": "セミコロン",
    " ": "スペース",
    "　": "全角スペース",
    mixed: "行ごと",
    none: "なし",
  },
  quoted: (/** @type {string} */ sign) => `「${sign}」`,
  encoding: "文字コード",
  switches: {
    heading: "最初の行は見出し",
    title: "いちばん上の行はタイトル",
    numbers: "行の頭の番号や記号をはずす",
    semicolons: "「;」で行を分ける",
    html: "HTMLとして読む",
  },
  front: "1枚目",
  back: "2枚目",
  column: (/** @type {number} */ column) => `${column}列目`,
  useAsBack: "2枚目にする",
  tooWide: "読めるのは50列目までです。その先は使われません。",

  ask: {
    encoding: "文字コードがはっきりしません。正しく読めるのはどれですか？",
    separator: "1行を、どこで2枚に分けますか？",
    undivided: "分けない",
    columns: (/** @type {string} */ front) => `「${front}」とペアにするのはどれですか？`,
    heading: (/** @type {string} */ row) => `「${row}」の行は見出し？`,
    no: "いいえ",
    yes: "はい",
  },

  row: {
    front: (/** @type {number} */ row) => `${row}行目の1枚目`,
    back: (/** @type {number} */ row) => `${row}行目の2枚目`,
    remove: (/** @type {number} */ row) => `${row}行目を消す`,
    removed: (/** @type {number} */ row) => `${row}行目を消しました。`,
    shared: (/** @type {string} */ side) => `「${side}」がある行どうしは、同じゲームには出ません。`,
    oneSided: "片方だけなので、同じカード2枚のペアになります。",
    unused: (/** @type {string} */ text) => `「${text}」はカードに入りません。`,
    problems: {
      "too-long": "80文字をこえるので使えません。",
      empty: "選んだ列が空なので使えません。",
      garbled: "文字化けしているので使えません。ファイルの文字コードを確かめてください。",
    },
  },

  errors: {
    "too-big": "リストは2MBまでです。",
    "too-many-rows": "1,000行までです。いくつかに分けてください。",
    "line-too-long": "10,000文字をこえる行があります。1行に1ペアずつ書いてください。",
  },
};

/** @typedef {(text: string) => string} Named */

export const rules = {
  title: "ルール",
  notices: "使用ライブラリーのライセンス",

  turn: { down: "カードを2枚めくります。", open: "カードを2枚選びます。" },
  pairs: {
    rank: "同じ数字ならペア！",
    colour: "数字も色も同じならペア！",
    twins: "同じカードならペア！",
    words: "組になる2枚ならペア！",
  },
  afterPair: {
    again: "取って、続けてめくれます。",
    passes: "取ったら、次の人の番です。",
    alone: "取って、次のペアを探します。",
  },
  miss: "ちがったら、はずれ。",
  afterMiss: {
    passes: "伏せて、次の人の番です。",
    alone: "場所を覚えて、伏せます。",
    open: "お手つきで、少しお休みです。",
  },
  goal: {
    most: "ペアをいちばん多く取った人の勝ちです。",
    all: "全部そろえたらクリアです。",
    /** @type {Named} */
    inTime: (seconds) => `${seconds}秒以内に全部そろえたらクリアです。`,
  },
  /** The words on the pictures' cards: a pair, and one that goes with neither. */
  samples: ["犬", "dog", "cat"],

  thisGame: "このゲームでは",
  joker: "ジョーカー（★）は、もう1枚のジョーカーとだけペアになります。",
  plainJoker: "数字のない「J」はジョーカーです。もう1枚のジョーカーとだけペアになります。",
  clock: "時計は1枚目をめくると動き出し、ほかの画面を開いている間は止まります。",
  daily: "今日はだれでも同じ並びです。最初の挑戦が記録に残ります。",
  /** @type {Named} */
  peek: (seconds) => `はじめに${seconds}秒だけ、全部のカードが見えます。`,
  dismiss: "はずれたカードは、タップするまで見えています。",
  numbers: "「7番！」と番号で選べます。キーボードで番号とEnterを打ってもめくれます。",
  computer: "コンピューターは、めくられたカードしか知りません。",
  master: "名人は見たカードを全部覚えていて、わざとペアを取らないこともあります。",

  keysTitle: "キーボードと読み上げ",
  keys: "矢印キー、Home・End、Page Up・Page Downで移動し、Enterかスペースでめくります。Sキーか、画面上部の得点のタップで、得点とだれの番かを読み上げます。NVDAで矢印キーが効かないときは、NVDA＋スペースでフォーカスモードに切り替えてください。",
};

/** @typedef {(text: string) => string} Named */

export const backup = {
  title: "バックアップ",
  due: "そろそろ保存を",
  about:
    "遊ぶ人、記録、途中のゲーム、自分のカードと写真、覚えた単語、クラス、設定を、1つのファイルに保存します。",
  holdsPupils:
    "このファイルには、クラスの名簿と成績が入ります。ほかの人に渡らない場所に保存してください。",
  save: "ファイルに保存",
  /** @type {Named} */
  last: (day) => `前回のバックアップは${day}です。`,
  never: "この端末では、まだバックアップしていません。",
  writing: "まとめています…",
  tooMuch: "1つのファイル（400MBまで）に入りません。いらない写真のカードを消してください。",

  restore: "ファイルから戻す",
  merges: "いまあるものは消さずに、ファイルの中身を加えます。",
  reading: "読み込んでいます…",
  /** @type {Named} */
  whoIs: (name) => `ファイルの「${name}」はだれ？`,
  sameAs: "この端末の人と同じなら、その人を選んでください。",
  someoneElse: "別の人として加える",
  /** By collection. @type {Record<string, (count: number) => string>} */
  kinds: {
    person: (count) => `遊ぶ人${count}人`,
    results: (count) => `記録${count}件`,
    saved: (count) => `途中のゲーム${count}件`,
    belt: (count) => `道場の帯${count}人分`,
    races: (count) => `競争${count}件`,
    decks: (count) => `自分のカード${count}組`,
    "deck-photos": (count) => `写真${count}枚`,
    "word-answers": (count) => `単語の記録${count}件`,
    class: (count) => `クラス${count}件`,
    assignment: (count) => `課題${count}件`,
    entry: (count) => `提出${count}件`,
  },
  others: "そのほかのデータ",
  /** @type {Named} */
  came: (things) => `${things}を取り込みました。`,
  nothingNew: "ファイルの中身は、すべてこの端末にありました。",
  unchanged: "何も変更していません。",
  noRoom: "保存ができないか、空きが足りません。",
  errors: {
    "wrong-file": "カードあわせのバックアップではありません。",
    "deck-file":
      "これはカードのファイルです。「カードを作る」の「ファイルを開く」で開いてください。",
    cut: "ファイルが途中で切れています。",
    damaged: "ファイルが壊れているか、書き換えられています。",
    "newer-version": "新しいバージョンのファイルです。ページを読み込み直してからお試しください。",
    "too-large": "ファイルが大きすぎます（上限は400MB）。",
  },

  whereKept: "データは、このブラウザーの中だけにあります",
  persisted: "ブラウザーが自動では消さない設定になっています。",
  mayBeCleared:
    "消さないようブラウザーに頼みますが、Safariでは7日間遊ばないと消えることがあります。ホーム画面に追加して、そこでファイルから戻せば消えません。",
  eraseAll: "すべてのデータを消す",
  /** @type {(count: number) => string} */
  erasesWork: (count) =>
    `先生に届いたかわからない生徒の課題${count}件も消えます。消してよいかは、先生が決めてください。`,
  askEraseAll:
    "この端末の遊ぶ人、記録、カード、クラス、設定をすべて消しますか？ 元には戻せません。",
  doEraseAll: "すべて消す",
};

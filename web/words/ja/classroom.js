export const classroom = {
  title: "クラスの課題",
  about:
    "先生は、カードを選んで「送る」から課題を作れます。提出した人と間違いの多い単語が、アカウントなしでわかります。",
  chooseDeck: "課題にするカードを選ぶ",
  yourAssignments: "出した課題",
  yourWork: "この端末でやった課題",
  links: { class: "生徒用のリンク", teacher: "先生用のリンク", handIn: "提出用のリンク" },
  send: "送る",
  copy: "コピー",
  remove: "削除する",
  inHiragana: "ひらがなで配る",
  noCode: "単語が多く、QRコードにできません。リンクを送ってください。",
  linkErrors: {
    cut: "リンクが途中で切れているか、変わっています。もう一度送ってもらってください。",
    newer: "新しいバージョンのリンクです。再読み込みしてみてください。",
    elsewhere:
      "このリンクは、課題を出した先生の端末で開きます。先生は、先に先生用のリンクを開いてください。",
  },

  setWork: "課題にする",
  setWorkDetail: "だれが提出したか、どの単語が難しかったかがわかります",
  noLink: "写真のあるカードや大きすぎるカードは、リンクに入らないため課題にできません。",
  /** @type {(count: number, isFaceUp: boolean) => string} */
  task: (count, isFaceUp) =>
    `${count}語のペアを、${isFaceUp ? "表向き" : "裏向き"}のカードから1回ずつ探します。`,
  classList: "名簿（なくてもかまいません）",
  classListHint: "1行に1人。この端末の外には出ません",
  /** @type {(most: number) => string} */
  listTooLong: (most) => `名簿は${most}人までです。この変更は保存されません。`,
  comesByRelay: "結果は自動で届きます。",
  comesByLink: "結果は、生徒がリンクかQRコードで提出します。",
  options: "遊び方と範囲を変える",
  faceUp: "表向きで遊ぶ",
  from: "最初の行",
  to: "最後の行",
  /** @type {(most: number) => string} */
  badRange: (most) => `2語から${most}語までの範囲を選んでください。`,
  byRelay: "自動で提出する",
  create: "課題を作る",

  yourName: "名前か出席番号",
  nameNeeded: "名前か出席番号を入れてください。",
  whoSees: "名前と結果を見られるのは、この課題を出した先生だけです。",
  /** @type {(host: string) => string} */
  throughRelay: (host) =>
    `暗号化して、${host} を通して送ります。授業では、参加した人と上位3人の名前が画面に出ます。`,
  /** @type {(name: string) => string} */
  sameAsBefore: (name) => `さっきの${name}さんですか？`,
  samePupil: "はい",
  otherPupil: "別の人です",
  earlierPupils: "続きをする・提出を確かめる",
  start: "はじめる",
  standings: {
    begun: "取り組み中",
    finished: "終わりました",
    received: "提出済み",
    missing: "未提出",
  },
  connecting: "つないでいます…",
  waitForStart: "参加しました。先生の合図で始まります。",
  startNow: "待たずに始める",
  /** @type {(round: number, rounds: number) => string} */
  round: (round, rounds) => `課題 ${round}/${rounds}`,
  pause: "中断する",
  halfDone: "ここまでの分は残っています。",
  carryOn: "続きをする",
  right: "間違えなかった単語",
  best: "最高",
  handInByLink: "あと一歩！ このQRコードを先生に見せるか、リンクを先生に送ると提出できます。",
  byLinkInstead: "リンクやQRコードで提出する",
  sending: "送っています…",
  unsent: "まだ送れていません。つながったら自動で送ります。",
  sent: "送りました。先生の受け取りを待っています。閉じてもかまいません。",
  received: "✓ 先生が受け取りました。",
  tryAgain: "もう一度遊ぶ",
  nextPupil: "次の人に代わる",
  workNotSaved: "この端末には保存できません。閉じる前に提出してください。",
  removeWork: "この端末から消す",
  removeWorkAsk: "この人の結果を端末から消します。先生に届いていない分は、なくなります。",

  ownLink: "先生用のリンク（必ず保存）",
  keepYourLink:
    "ほかの端末やデータが消えたあとに結果を開けるのは、このリンクだけです。生徒には見せないでください。",
  /** @type {(host: string) => string} */
  listening: (host) => `${host} から、提出を自動で受け取ります。`,
  notSaved: "この端末に保存できません。閉じる前に、先生用のリンクとCSVを保存してください。",
  paste: "提出用のリンクを貼り付ける",
  pasteHint: "チャットの履歴や表の列ごとでも",
  reading: "読み込み中",
  noneFound: "提出用のリンクが見つかりませんでした。",
  pasteTooLong: "長すぎます。分けて貼り付けてください。",
  /** @type {(added: number, known: number, refused: number) => string} */
  pasted: (added, known, refused) =>
    `${added}件を受け取りました。${known ? `${known}件は受け取り済みです。` : ""}${refused ? `${refused}件は入れられませんでした。` : ""}`,
  /** @type {(line: number, context: string) => string} */
  atLine: (line, context) => `${line}行目${context && `（${context}）`}`,
  outcomes: {
    added: "受け取りました。",
    known: "受け取り済みです。",
    removed: "表から削除した提出です。",
    newer: "新しいバージョンの提出です。再読み込みしてください。",
  },
  refusals: {
    cut: "途中で切れているか、変わっています。",
    "other-assignment": "別の課題の提出です。",
    illegal: "この課題を最後まで遊んだ記録ではないため、受け取れません。",
    full: "この課題は200人に達していて、受け取れません。",
    "too-many": "提出できるのは、1人20回までです。",
  },
  /** `all` is 0 where it is not known. @type {(count: number, all: number) => string} */
  handedIn: (count, all) => `${all ? `${all}人中` : ""}${count}人が提出`,
  noneHandedIn: "提出はまだありません",
  pupilColumns: ["名前", "1回目", "最高", "回数"],
  attemptColumns: ["回", "正解", "時間", "間違えた単語"],
  wordColumns: ["単語", "間違えた人", "取り違えた相手"],
  hardWords: "難しかった単語（1回目）",
  noHardWords: "間違えた単語はありません。",
  makeHardDeck: "難しかった単語でカードを作る",
  /** @type {(title: string) => string} */
  hardDeck: (title) => `${title}の復習`,
  name: "名前",
  rename: "名前を変える",
  nameTaken: "同じ名前の人がもういます。その人の行はそのままで、別の行になります。",
  removeEntry: "表から削除",
  removeEntryAsk: "この人の結果を表から削除します。元には戻せません。",
  editClassList: "名簿を編集する",
  delete: "この課題を削除",
  deleteAsk: "課題と名簿、全員の結果をこの端末から削除します。元には戻せません。",
  deletesFromRelay:
    "中継サーバーからも消えるので、ほかの端末には受け取り済みの結果だけが残ります。",
  exportCsv: "CSV",
  print: "印刷",
  csv: {
    pupils: [
      "名前",
      "回数",
      "単語数",
      "1回目の正解",
      "最高の正解",
      "最高の時間（秒）",
      "1回目に間違えた単語",
    ],
    words: ["単語", "間違えた人（%）", "取り違えた相手"],
  },

  lesson: "授業で一斉に",
  /** @type {(count: number) => string} */
  joined: (count) => `${count}人が参加`,
  startAll: "一斉にスタート",
  /** @type {(count: number, all: number) => string} */
  finished: (count, all) => `${all}人中${count}人がゴール`,
  showResults: "結果を発表",
  podium: "上位の人",
  endLesson: "おわる",
};

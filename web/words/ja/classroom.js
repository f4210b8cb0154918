export const classroom = {
  title: "クラスの課題",
  about:
    "先生は、カードを課題にしてリンクかQRコードで送れます。だれが提出したか、どの単語が難しかったかが、アカウントなしでわかります。",
  links: {
    class: "生徒用のリンク",
    teacher: "先生用のリンク",
    handIn: "提出用のリンク",
  },
  linkErrors: {
    cut: "リンクが途中で切れているか、変わっています。もう一度送ってもらってください。",
    newer: "新しいバージョンのリンクです。ページを読み込み直してください。",
    elsewhere:
      "この課題は、この端末にありません。課題を出した先生の端末で開くか、先に先生用のリンクを開いてください。",
  },
  send: "送る",
  copy: "コピー",
  save: "保存",
  remove: "消す",
  done: "終わる",

  // Classes.
  class: "クラス",
  newClass: "新しいクラス",
  className: "クラスの名前",
  classNameHint: "例：5年2組",
  classNameNeeded: "クラスの名前を入れてください。",
  /** @type {(number: number) => string} */
  numberedClass: (number) => `クラス${number}`,
  /** @type {(name: string) => string} */
  classOf: (name) => `${name}さんのクラス`,
  noClass: "クラス未定",
  noClassNote: "課題を開いて「課題を直す」から、クラスを選べます。",
  /** @type {(count: number, pupils: number) => string} */
  classDetail: (count, pupils) => `課題${count}件${pupils ? `・${pupils}人` : ""}・成績の一覧`,
  /** @type {(count: number) => string} */
  pupilCount: (count) => (count ? `${count}人` : "名簿なし"),
  editClass: "クラスの名前と名簿",
  deleteClass: "クラスを消す",
  deleteClassAsk: "名簿と、このクラスの課題と結果をすべて消します。元には戻せません。",
  classList: "名簿",
  classListHint: "1行に1人。表をそのまま貼り付けられます",
  listIsOptional:
    "名簿はなくてもかまいません。番号・名前・ふりがなだけを、この端末とバックアップに残します。",
  openList: "ファイルから読む（Excel・CSV）",
  /** @type {(count: number, above: number, dropped: number) => string} */
  listRead: (count, above, dropped) =>
    `${count}人を読み取りました。${above ? `上の${above}行は見出しです。` : ""}${dropped ? `ほかの${dropped}列は保存しません。` : ""}`,
  listColumns: {
    number: "番号",
    name: "名前",
    reading: "ふりがな",
  },
  readOtherwise: "読み取り方を直す",
  hasHeading: "最初の行は見出し",
  noColumn: "なし",
  sheet: "シート",
  /** @type {(most: number) => string} */
  listTooLong: (most) => `名簿は${most}人までです。`,
  assignments: "課題",
  noAssignments: "課題はまだありません。",
  term: "成績の一覧",
  termNote: "間違えなかった単語の数（1回目→最高）。–は未提出です。",
  termColumns: ["課題", "1回目", "最高", "回数"],
  pupilsTerm: "この人のすべての課題",

  // Setting work.
  newWork: "課題を出す",
  chooseDeck: "課題にするカード",
  setWork: "課題にする",
  setWorkDetail: "だれが提出したか、どの単語が難しかったかがわかります",
  noLink: "写真や多すぎる文字は、リンクに入らないため課題にできません。",
  workName: "課題の名前",
  /** @type {(count: number, isFaceUp: boolean) => string} */
  task: (count, isFaceUp) =>
    `${count}語のペアを、${isFaceUp ? "表向き" : "裏向き"}のカードから1回ずつ探します。`,
  /** @type {(count: number) => string} */
  wordCount: (count) => `${count}語`,
  comesByRelay: "結果は自動で届きます。",
  comesByLink: "結果は、生徒のQRコードを読み取るか、リンクを送ってもらって集めます。",
  options: "遊び方と集め方",
  faceUp: "表向きで遊ぶ",
  from: "最初の行",
  to: "最後の行",
  /** @type {(most: number) => string} */
  badRange: (most) => `2語から${most}語までの範囲を選んでください。`,
  byRelay: "自動で提出する",
  create: "課題を作る",
  inHiragana: "生徒の画面をひらがなにする",
  noCode: "単語が多く、QRコードにできません。リンクを送ってください。",
  /** @type {(length: number, most: number) => string} */
  tooLong: (length, most) =>
    `リンクが${length}文字あり、Google Classroom（${most}文字まで）には貼れません。範囲を分けると短くなります。`,
  onlyHere: "このアドレスのリンクは、この端末でしか開けません。",
  edit: "課題を直す",
  editDetail: "名前・クラス・単語を直す、課題を消す",
  mend: "単語を直す",
  mendNote: "直すのは、この課題の単語だけです。提出済みの結果は残ります。",
  /** @type {(row: number, side: number) => string} */
  sideOfRow: (row, side) => `${row}行目の${side + 1}枚目`,
  badWord: "空の単語か、長すぎる単語があります。",
  badWords: "この単語では、課題として遊べません。",
  mended:
    "直しました。新しいリンクを生徒に送ってください。前のリンクからの提出も、この表に入ります。",
  close: "締め切る",
  closed: "締め切り済み",
  closedNote: "生徒には、締め切ったことが表示されます。終わっていた分は、このあとも届きます。",
  notYetTold: "生徒への知らせは、まだ送れていません。つながったら送ります。",
  delete: "この課題を消す",
  deleteAsk: "課題と全員の結果を消します。元には戻せません。",
  deleteTells: "中継サーバーからも消え、生徒には消したことが表示されます。",
  forget: "この端末からだけ消す",
  forgetAsk: "課題は続きますが、この端末にしかない結果はなくなります。元には戻せません。",
  otherDevice: "ほかの端末で開く",
  linkBringsHeld:
    "このリンクで移せるのは、この課題と、中継サーバーに残っている提出です。名簿、名前の確認、読み取った提出、ほかの課題は、バックアップで移します。",
  linkBringsWork:
    "このリンクで移せるのは、この課題だけです。その端末でも提出を読み取れます。名簿とこれまでの結果は、バックアップで移します。",
  keepFromPupils:
    "開いた人は全員の提出を読めます。生徒に見せたり、生徒の端末で開いたりしないでください。",
  backUp: "バックアップ",

  // A pupil.
  yourName: "名前か出席番号",
  nameNeeded: "名前か出席番号を入れてください。",
  whoSees:
    "結果を見られるのは、課題を出した先生だけです。授業では、先生が提出した人や上位3人の名前を映すことがあります。",
  /** @type {(host: string) => string} */
  throughRelay: (host) => `暗号化して、${host} を通して送ります。`,
  start: "はじめる",
  seeMine: "自分の結果を見る",
  yourPictures: "あなたのひみつの絵",
  rememberPictures:
    "あとで続きをしたり結果を見たりするときに、この2つを選びます。ほかの人には見せずに、覚えておいてください。",
  beenHere: "前の続きですか？",
  tapYours: "あなたのひみつの絵を2つ選んでください。",
  guesses: {
    wrong: "その2つではありません。",
    shut: "3回間違えたので、10分たつまで選べません。最初からなら、すぐにできます。",
  },
  startApart: "絵がわからないので、最初から",
  apartNote: "最初からやっても、前の分は消えません。提出すれば、先生には両方が届きます。",
  /** @type {(round: number, rounds: number) => string} */
  round: (round, rounds) => `課題 ${round}/${rounds}`,
  pause: "中断する",
  halfDone: "ここまでの分は残っています。",
  carryOn: "続きから",
  playAgain: "もう一回",
  nextPupil: "次の人に代わる",
  right: "間違えなかった単語",
  best: "最高",
  handInByLink: "あと一歩！ このQRコードを先生に見せるか、リンクを先生に送ると提出できます。",
  byLinkInstead: "QRコードやリンクでも提出できます",
  deliveries: {
    sending: "送っています…",
    unsent: "まだ送れていません。このページを開いているあいだ、送り直します。",
    sent: "送りました。先生は、まだ受け取っていません。",
    received: "✓ 先生が受け取りました。",
  },
  notices: {
    closed: "この課題は、先生が締め切りました。",
    deleted: "この課題は、先生が消しました。もう提出できません。",
  },
  workNotSaved: "この端末に保存できていません。閉じる前に提出してください。",
  gone: "この課題は、もう一度リンクから開いてください。",

  // Work that waits on a device.
  workHere: "この端末でやった課題",
  handInWaiting: "この端末に残っている分を提出する",
  /** @type {(count: number) => string} */
  waitingCount: (count) => `提出が確認できていない分 ${count}件`,
  noneWaiting: "提出を待っている分はありません",
  handIn: "提出",
  tidy: "片づけ",
  /** @type {(place: number, count: number) => string} */
  oneOf: (place, count) => `${count}件中${place}件目。先生に読み取ってもらってください。`,
  previous: "前へ",
  copyAll: "すべてのリンクをコピー",
  waitingByRelay: "つながれば自動でも送ります。先生が受け取ると、ここから消えます。",
  waitingByHand:
    "先生が読み取ったかどうかは、この端末にはわかりません。2回読み取っても、重なりません。",
  forTeacher: "先生用：この端末から消す",
  clearNote:
    "この課題について、この端末にある全員の分を消します。提出していない分は、なくなります。",
  clearWord: "全員分を消す",
  /** @type {(word: string) => string} */
  typeToClear: (word) => `消すには「${word}」と入力してください`,
  clear: "消す",
  cleared: "この端末から消しました。",

  // Taking hand-ins.
  /** @type {(host: string) => string} */
  listening: (host) => `${host} から、提出を自動で受け取ります。`,
  scan: "QRコードを読み取る",
  scanDetail: "カメラで、続けて何人でも",
  holdUp: "生徒の提出用QRコードを、カメラに向けてください。",
  cameraErrors: {
    denied:
      "カメラが許可されていません。ブラウザーの設定で許可するか、リンクを貼り付けてください。",
    insecure:
      "カメラは、https のページでしか使えません。端末のカメラアプリで読み取るか、リンクを貼り付けてください。",
    missing:
      "カメラを使えませんでした。ほかのアプリが使っていないか確かめるか、リンクを貼り付けてください。",
  },
  /** @type {(name: string) => string} */
  forOther: (name) => `（「${name}」の提出）`,
  paste: "提出用のリンクを貼り付ける",
  pasteHint: "チャットの履歴や表の列ごとでも",
  reading: "読み込み中",
  noneFound: "提出用のリンクが見つかりませんでした。",
  pasteTooLong: "長すぎます。分けて貼り付けてください。",
  /** @type {(added: number, known: number, refused: number) => string} */
  pasted: (added, known, refused) =>
    `${added}件を受け取りました。${known ? `${known}件は受け取り済みです。` : ""}${refused ? `${refused}件は入れられませんでした。` : ""}`,
  /** @type {(count: number, name: string) => string} */
  wentTo: (count, name) => `${count}件は「${name}」の表に入れました。`,
  /** @type {(line: number, context: string) => string} */
  atLine: (line, context) => `${line}行目${context && `（${context}）`}`,
  outcomes: {
    added: "受け取りました。",
    known: "受け取り済みです。",
    removed: "表から消した提出です。",
    unsaved: "この端末に、まだ保存できていません。あとでもう一度入れてください。",
    unread: "保存してある課題を読めませんでした。もう一度入れてください。",
    cut: "途中で切れているか、変わっています。",
    newer: "新しいバージョンの提出です。ページを読み込み直してください。",
    "not-hers": "この端末にない課題の提出です。",
    "no-hand-in": "提出用のQRコードではありません。",
  },
  refusals: {
    illegal: "この課題を最後まで遊んだ記録と合わないため、受け取れません。",
    full: "この課題は200人に達していて、受け取れません。",
    "too-many": "提出できるのは、1人20回までです。",
  },

  // Whose it is.
  whose: "だれの提出ですか？",
  whoseNote: "選ぶまで、だれの成績にも入りません。",
  /** @type {(count: number) => string} */
  toCheck: (count) => `要確認${count}件`,
  /** @type {(count: number) => string} */
  notCounted: (count) => `だれのものか未確認の提出${count}件は、入っていません。`,
  sameOnAnotherDevice: "同じ人の2つ目。1人分にまとめる",
  someoneElse: "ほかの人…",
  choose: "選ぶ…",
  /** @type {(name: string) => string} */
  whoIs: (name) => `「${name}」はだれですか？`,
  joinTo: "提出済みの人とまとめる",
  addToList: "名簿に加える",
  ownLine: "別の人にする",
  /** @type {(name: string, pupil: string) => string} */
  given: (name, pupil) => `「${name}」を ${pupil} の提出にしました。`,
  notHers: "ほかの人の提出にする",
  /** @type {(name: string, when: string) => string} */
  handedInAs: (name, when) => `「${name}」として提出（${when}）`,
  name: "名前",
  rename: "名前を変える",
  removeEntry: "表から消す",
  removeEntryAsk: "この提出を表から消します。元には戻せません。",

  // Results.
  /** @type {(count: number, all: number) => string} */
  handedIn: (count, all) => `${all ? `${all}人中` : ""}${count}人が提出`,
  noneHandedIn: "提出はまだありません",
  missing: "未提出",
  pupilColumns: ["名前", "1回目", "最高", "回数"],
  attemptColumns: ["回", "正解", "時間", "間違えた単語"],
  wordColumns: ["単語", "間違えた人", "取り違えた相手"],
  hardWords: "難しかった単語（1回目）",
  noHardWords: "間違えた単語はありません。",
  makeHardDeck: "難しかった単語でカードを作る",
  /** @type {(title: string) => string} */
  hardDeck: (title) => `${title}の復習`,
  exportCsv: "CSV",
  print: "印刷",
  csv: {
    pupils: [
      "番号",
      "名前",
      "回数",
      "単語数",
      "1回目の正解",
      "最高の正解",
      "最高の時間（秒）",
      "1回目に間違えた単語",
    ],
    doubts: "だれのものか未確認",
    words: ["単語", "間違えた人（%）", "取り違えた相手"],
    /** @type {(name: string, count: number) => string} */
    firstOf: (name, count) => `${name} 1回目（${count}語）`,
    /** @type {(name: string, count: number) => string} */
    bestOf: (name, count) => `${name} 最高（${count}語）`,
  },

  // The projector.
  project: "教室に映す",
  /** @type {(name: string) => string} */
  projectNamed: (name) => `教室に映す：${name}`,
  showYourCode: "終わった人は、QRコードを先生に見せてください。",
  showResults: "結果を発表",
  backToCode: "QRコードに戻る",
  podium: "上位の人",
  toMarks: "先生の表へ",
  toMarksAsk: "全員の名前と点数が表示されます。この画面は、もう教室に映っていませんか？",
  showMarks: "点数を表示する",
};

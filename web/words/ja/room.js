/** @typedef {(name: string) => string} OfName */

export const room = {
  title: "はなれて遊ぶ",
  hint: "リンクで招待",
  comeBack: "部屋にもどる",
  needsRelay:
    "はなれて遊ぶには、端末どうしをつなぐ中継サーバー（WebSocket の MQTT ブローカー）が必要ですが、このページには設定されていません。アドレスをお持ちなら入力してください。招待される人の設定はいりません。",
  badLinks: {
    cut: "招待のリンクが途中で切れています。もう一度送ってもらってください。",
    "no-relay":
      "招待のリンクから、中継サーバーのアドレスを読み取れません。もう一度送ってもらってください。",
  },

  invited: "いっしょに遊ぼう",
  pickAnimal: "好きな動物を選んでください。",
  name: "名前（なくても遊べます）",
  /** @type {(most: number) => string} */
  nameTooLong: (most) => `名前は${most}文字までです。`,
  join: "参加する",
  done: "決定",

  send: "リンクを送る",
  link: "招待のリンク",
  qr: "招待のQRコード",
  message: "カードあわせで、いっしょに遊ぼう！",
  onlyHere:
    "このリンクは、この端末でしか開けません。ほかの端末を招くには、サーバーを --host 付きで起動します。",
  people: "参加している人",
  marks: { here: "この端末", away: "離席中", watching: "見学", removed: "退室" },
  maker: "部屋をつくった人",
  rename: "名前",
  take: "この端末で遊ぶ",
  seat: "席へ",
  remove: "外す",
  letBack: "もどす",
  addPerson: "この端末でもう1人",
  addComputer: "CPU",
  level: "CPUの強さ",
  game: "カードとルール",
  start: "はじめる",
  restart: "新しいゲームをはじめる",
  tooFew: "あと1人必要です。リンクを送って待つか、CPUを加えてください。",
  more: "そのほか",
  makeAnother: "新しい部屋をつくる",
  leave: "部屋を出る",
  notSaving: "このブラウザーでは保存ができません。ページを開き直すと、入り直しになります。",

  open: "部屋",
  reactions: ["すごい！", "おしい！", "やった！", "おーい！"],
  /** @type {(name: string, text: string) => string} */
  says: (name, text) => `${name}「${text}」`,
  takeSeat: "席につく",
  useThisTab: "このタブで続ける",
  reload: "再読み込み",
  takenBack: "同じ席で、ほかの端末もカードをめくりました。そちらに合わせます。",
  tooLong: "このゲームは長くなりすぎました。新しいゲームをはじめてください。",
  steppedOut: "部屋をはなれました。これは、この端末だけのゲームです。",
  sureToLeave: "部屋を出ますか？ほかの人にも伝わります。",
  goOn: "続け方を選ぶ",
  resumed: "ゲームを続けられます",
  itIsMe: "はい、この端末で続ける",
  itIsNotMe: "いいえ、別の人です",
  /** @type {OfName} */
  left: (name) => `${name}が部屋を出ました`,
  /** @type {OfName} */
  areYou: (name) => `${name}さんですか？`,
  /** @type {OfName} */
  animalTaken: (name) => `その動物はほかの人が選んでいたので、${name}になりました。`,

  notBegun: "開始前です",
  invite: "リンクを送るか、QRコードを見せてください。",
  seeking: "部屋をさがしています…",
  expired:
    "この部屋は期限が切れたようです。新しいリンクを送ってもらうか、新しい部屋をつくってください。",
  full: "この部屋は満員です。",
  outdated: "新しい版を使っている人がいます。ページを再読み込みしてください。",
  elsewhere: "この部屋は、別のタブで開いています。",
  /** @type {OfName} */
  removed: (maker) => `部屋から外れました。まちがいなら、${maker}にもどしてもらえます。`,
  /** @type {OfName} */
  makerAway: (maker) => `${maker}が画面をはなれています。もどるまで、このままお待ちください。`,
  /** @type {OfName} */
  awaitsStart: (maker) => `${maker}がはじめるのを待っています。`,
  noSeat: "席がいっぱいなので、見学になります。",
  reconnecting: "つながりません。再接続中…",
  receiving: "カードを受け取っています…",
  catchingUp: "ここまでの動きを再生しています",
  nextGame: "次のゲームがはじまっています",
  yourTurn: "あなたの番です",
  notYourTurn: "ほかの人の番です",
  /** @type {OfName} */
  waitingFor: (name) => `${name}がもどるのを待っています`,
  seatMoved: "席は、ほかの端末に移りました",
  watching: "見学しています",
};

/** @typedef {(name: string) => string} OfName */

export const room = {
  title: "はなれて遊ぶ",
  make: "部屋を作る",
  makeDetail: "めくったカードが、みんなの端末に映ります",
  hint: "リンクで招待",
  comeBack: "部屋に戻る",
  back: "部屋へ",
  badLinks: {
    cut: "招待のリンクが途中で切れています。もう一度送ってもらってください。",
    "no-relay":
      "招待のリンクから、中継サーバーのアドレスを読み取れません。もう一度送ってもらってください。",
  },

  invited: "いっしょに遊ぼう",
  pickAnimal: "好きな動物を選んでください。名前はなくても遊べます。",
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
  rename: "名前",
  choices: {
    moveHere: "この端末で遊ぶ",
    seat: "席につく",
    sitInstead: "かわりに座る",
    remove: "外す",
    letBack: "戻す",
  },
  addPerson: "この端末でもう1人",
  addComputer: "コンピューター",
  level: "コンピューターの強さ",
  game: "カードとルール",
  start: "はじめる",
  restart: "新しいゲームをはじめる",
  /** @type {OfName} */
  sureToRemove: (name) => `${name}を部屋から外しますか？`,
  sureToAbandon: "いまのゲームをやめますか？ ほかの人のゲームも終わります。",
  takeDealing: "かわりに進める",
  tooFew: "あと1人必要です。リンクを送って待つか、コンピューターを加えてください。",
  deckDeleted: "消されたカード",
  deckMissing: "そのカードは、この端末にありません。「カードとルール」で選び直してください。",
  more: "そのほか",
  makeAnother: "新しい部屋を作る",
  leave: "部屋を出る",

  open: "部屋",
  reactions: ["すごい！", "おしい！", "やった！", "おーい！"],
  /** @type {(name: string, text: string) => string} */
  says: (name, text) => `${name}「${text}」`,
  takeSeat: "席につく",
  useThisTab: "このタブで続ける",
  reload: "読み込み直す",
  takenBack: "同じ席で、ほかの端末もカードをめくりました。そちらに合わせます。",
  tooLong: "このゲームは長くなりすぎました。新しいゲームをはじめてください。",
  steppedOut: "部屋をはなれました。これは、この端末だけのゲームです。",
  sureToLeave: "部屋を出ますか？ ほかの人にも伝わります。",
  goOn: "続け方",
  /** @type {Record<import("../../engine/room.js").WayOn, { title: OfName, detail: OfName }>} */
  waysOn: {
    withdraw: {
      title: (name) => `${name}ぬきで続ける`,
      detail: (name) => `${name}の番はとばします`,
    },
    "hand-over": {
      title: (name) => `${name}のかわりにコンピューターを入れる`,
      detail: (name) => `ここから先は、${name}の記録になりません`,
    },
  },
  toLobby: "部屋を開く",
  toLobbyDetail: "リンクを送り直す・ほかの端末で続ける",
  keepWaiting: "このまま待つ",
  resumed: "ゲームを続けられます",
  /** @type {OfName} */
  goesOnWithout: (name) => `${name}ぬきで続けます。`,
  /** @type {OfName} */
  dealsNow: (name) => `ここからは${name}が進めます。`,
  /** @type {OfName} */
  came: (name) => `${name}が部屋に来ました。`,
  itIsMe: "はい、この端末で続ける",
  itIsNotMe: "いいえ、別の人です",
  /** @type {OfName} */
  left: (name) => `${name}が部屋を出ました`,
  /** @type {OfName} */
  areYou: (name) => `${name}さんですか？`,
  /** @type {OfName} */
  animalTaken: (name) => `その動物はほかの人が選んでいたので、${name}になりました。`,

  invite: "リンクを送るか、QRコードを見せてください。",
  wished: "「もう一回」を待っている人がいます。",
  seeking: "部屋をさがしています…",
  awaitsMaker: "招待した人が戻るのを待っています。このままお待ちください。",
  expired:
    "この部屋は、期限が切れたのかもしれません。もう少し待つか、新しいリンクを送ってもらってください。",
  full: "この部屋は満員です。",
  outdated: "新しいバージョンを使っている人がいます。ページを読み込み直してください。",
  elsewhere: "この部屋は、別のタブで開いています。",
  /** @type {OfName} */
  removed: (dealer) => `部屋から外れました。間違いなら、${dealer}に戻してもらえます。`,
  /** @type {OfName} */
  dealerAway: (dealer) => `${dealer}が画面をはなれています。戻ると、はじめられます。`,
  /** @type {OfName} */
  awaitsStart: (dealer) => `${dealer}がはじめるのを待っています。`,
  noSeat: "席がいっぱいなので、見学になります。",
  /** @type {OfName} */
  choosing: (name) => `${name}がカードとルールを選んでいます`,
  reconnecting: "つながりません。再接続中…",
  receiving: "カードを受け取っています…",
  deckErased: "このゲームのカードは消されました。次のゲームから遊べます。",
  catchingUp: "ここまでの動きを再生しています",
  nextGame: "次のゲームがはじまっています",
  yourTurn: "あなたの番です",
  notYourTurn: "ほかの人の番です",
  /** @type {OfName} */
  waitingFor: (name) => `${name}が戻るのを待っています`,
  seatMoved: "席は、ほかの端末に移りました",
  watching: "見学しています",
  playsNext: "次のゲームから参加します",
};

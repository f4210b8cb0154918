import { PICTURES } from "./pictures.js";

/** @param {string} name */
const badValue = (name) => `リンクの「${name}」の値が正しくありません。`;
const damagedSave = "保存データが壊れているため、続きから遊べません。";

/** @type {import("./words.js").Words} */
export const ja = {
  title: "カードあわせ",
  otherLanguage: "English",
  comma: "、",
  dot: "・",
  stop: "。",
  close: "閉じる",

  pairs: (count) => `${count}ペア`,
  turns: (count) => `${count}手`,
  seconds: (seconds) => `${seconds}秒`,
  minutes: (minutes, seconds) => `${minutes}分${seconds}秒`,

  toolbar: {
    reset: "ゲームをリセット",
    resume: "続きから",
    review: "振り返り",
    menu: "メニュー",
    back: "前の手",
    on: "次の手",
    out: "振り返りを終える",
    modes: { duel: ["ふたりで", "対戦"], "time-attack": ["タイム", "アタック"] },
  },
  modes: { duel: "ふたりで対戦", "time-attack": "タイムアタック", daily: "今日のチャレンジ" },
  levels: { easy: "やさしい", normal: "ふつう", hard: "つよい", master: "名人" },

  board: {
    name: "カード",
    down: "裏向き",
    up: "表向き",
    matched: "獲得済み",
    joker: "ジョーカー",
    place: (row, column) => `${row}行${column}列`,
    suits: { S: "スペード", H: "ハート", D: "ダイヤ", C: "クラブ" },
    playingCard: (suit, rank) => `${suit}の${rank}`,
    picture: (name) => PICTURES[name][1],
  },

  status: {
    player: (seat) => `プレイヤー${seat}`,
    computer: (level, seat) => `CPU${seat}（${level}）`,
    turn: (name) => `${name}の番`,
    wins: (name) => `${name}の勝ち！`,
    jointWin: (names) => `${names.join("と")}の勝ち！`,
    draw: "引き分け！",
    ready: "めくるとスタート",
    pairsLeft: (count) => `あと${count}ペア`,
    daily: (date) => `チャレンジ ${date}`,
    repeat: "再挑戦（記録なし）",
    cleared: "クリア！",
    timeUp: "時間切れ",
    dismiss: "タップで次へ",
    pairs: "ペア",
    clock: "残り（秒）",
    turns: "手数",
  },

  speech: {
    dealt: "カードを配りました",
    resumed: "続きから再開します",
    offer: "途中のゲームがあります。「続きから」で再開できます",
    pair: "そろいました",
    miss: "はずれ",
    dismiss: "Enterキーかタップで次へ進みます",
    turnedDown: "カードを伏せました",
    clock: (seconds) => `残り${seconds}秒`,
  },

  menu: {
    saved: "途中のゲーム",
    unreadable: "読み込めないデータ",
    computer: "コンピューターと対戦",
    games: "ほかの遊び方",
    last: "前回の設定で遊ぶ",
    setup: "人数やカードを選ぶ",
    setupHint: "1〜4人。小さな子にはイラストのカードも",
    dailyHint: "日替わりの並びでタイムアタック（全員共通）",
    sound: "効果音",
  },

  setup: {
    title: "ゲームの設定",
    start: "スタート",
    seats: "人数",
    human: "ひと",
    name: "名前（省略可）",
    untimed: "なし",
    fields: {
      faces: "カード",
      cards: "枚数",
      match: "そろえ方",
      time: "制限時間（秒）",
      pace: "はずれたカードを見せる時間",
    },
    faces: { cards: "トランプ", letters: "アルファベット", pictures: "イラスト" },
    match: { rank: "同じ数字", colour: "同じ数字と色" },
    pace: { normal: "ふつう", slow: "ゆっくり", manual: "タップまで" },
    paceNote: { slow: "ゆっくり", manual: "タップで次へ" },
    seat: (seat) => `${seat}人目`,
    people: (count) => (count === 1 ? "ひとりで練習" : `${count}人で対戦`),
    versus: (names) => `${names}と対戦`,
    deck: (faces, cards) => `${faces}${cards}枚`,
  },

  result: {
    cleared: "ゲームクリア！",
    timeUp: "ゲームオーバー",
    again: "もう一回",
    time: "タイム",
    found: "そろえたペア",
    best: (time) => `自己ベスト ${time}`,
    newBest: "自己ベスト更新！",
    firstClear: "初クリア！",
    noBest: "番号を指定したゲームは、自己ベストの対象外です。",
    notFirst: "記録に残るのは、その日の最初の挑戦だけです。",
  },

  review: {
    thinking: "勝率を計算しています…",
    player: "プレイヤー",
    lucky: "ラッキー",
    slips: "見落とし",
    luckyKey: "ラッキー：2枚目が初めて見るカードだったペア",
    slipKey: "見落とし：合うカードを前に見ていたのに、取れなかった回数",
    onBoard: "盤面で1手ずつ見る",
    list: "すべての手",
    chart: "勝率の推移（おたがい最善を尽くした場合）",
    chartLabel: "勝率のグラフ。数値は「すべての手」にあります。",
    ahead: (name) => `${name}が有利`,
    dashed: "（点線）",
    turnOf: (turn, turns) => `${turn} / ${turns}手目`,
    verdicts: {
      pair: "ペア",
      lucky: "ラッキー",
      miss: "はずれ",
      slip: "見落とし",
      declined: "取らないのが最善",
    },
    turn: (turn) => `${turn}手目`,
    par: (turns, par) => `今回は${turns}。すべて覚えていれば、平均${par}手でクリアできます。`,
    chance: (name, percent) => `${name}の勝率 ${percent}%`,
    overlooked: (card) => `合うカードは${card}`,
  },

  records: {
    title: "記録",
    none: "まだ記録がありません。最後まで遊ぶと、ここに残ります。",
    games: "回数",
    clears: "クリア",
    bestTime: "ベストタイム",
    fewestTurns: "最少手数",
    tally: "成績",
    begun: "途中まで",
    score: (won, lost, drawn) => `${won}勝${lost}敗${drawn ? `${drawn}分` : ""}`,
    trend: (measure, games) => `最近${games}回の${measure}`,
    export: "ファイルに書き出す",
    import: "ファイルから読み込む",
    imported: (count) =>
      count ? `${count}件の記録を追加しました。` : "新しい記録はありませんでした。",
    noRoom: "保存する空きが足りないため、読み込みませんでした。",
    errors: {
      "wrong-file": "カードあわせの記録ファイルではありません。",
      damaged: "ファイルが壊れているか、書き換えられています。",
      "newer-version": "新しいバージョンのファイルです。ページを読み込み直してからお試しください。",
      "too-large": "ファイルが大きすぎます（上限は20MB、5万件）。",
    },
  },

  share: {
    action: "共有",
    invitation: "同じ並びで遊んでみよう",
    copied: "リンクをコピーしました。",
    copyThis: "これをコピーして送ってください。",
  },

  rules: {
    title: "ルール",
    sections: [
      [
        "基本",
        "カードを2枚めくり、同じ数字ならペアです。ペアを取ったら続けてもう一度、はずれたら次の人の番になります。ジョーカーはジョーカーとだけペアになります。最後にペアがいちばん多い人の勝ちです。",
      ],
      [
        "ほかのカード",
        "イラストやアルファベットは、同じもの2枚がペアです。「同じ数字と色」では、赤どうし・黒どうしでそろえます。",
      ],
      [
        "タイムアタック",
        "A〜Lの12ペアを60秒以内にそろえます。時計は1枚目をめくると動き出し、メニューやほかの画面を開いている間は止まります。",
      ],
      [
        "今日のチャレンジ",
        "その日はだれでも同じ並びのタイムアタックです。最初の挑戦が記録に残ります。",
      ],
      [
        "コンピューター",
        "めくられたカードしか知りません。「名人」はすべて覚えていて、勝つためにわざとペアを取らないこともあります。",
      ],
      ["キーボード", "矢印キーとHome・Endで移動し、Enterかスペースでめくります。"],
    ],
  },

  notices: {
    notSaving: "この環境では保存ができません。遊べますが、続きや記録は残りません。",
    fallback: "通常のゲームを始めます。",
    problems: {
      "bad-argument": badValue,
      "bad-value": badValue,
      "given-twice": (name) => `リンクに「${name}」が違う値で2回あります。`,
      "needs-playing-cards": (name) => `リンクの「${name}」の値は、トランプでしか使えません。`,
      "needs-one-seat": (name) => `リンクの「${name}」の値は、ひとり用です。`,
      "fixed-by-daily": (name) => `リンクの「${name}」は、「daily」と一緒には変えられません。`,
      "too-long": () => "リンクが長すぎます。",
    },
    saves: {
      "bad-argument": damagedSave,
      "not-a-save": damagedSave,
      damaged: damagedSave,
      illegal: "保存データにルールに合わない手があるため、続きから遊べません。",
      "newer-version": "新しいバージョンで保存されたゲームです。ページを読み込み直してください。",
      "too-large": "保存データが大きすぎるため、続きから遊べません。",
      gone: "そのゲームは、別のタブで再開されたか、もう終わっています。",
    },
  },
};

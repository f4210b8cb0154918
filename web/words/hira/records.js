/** @type {typeof import("../ja/records.js").records} */
export const records = {
  title: "きろく",
  none: "まだ きろくが ありません。さいごまで あそぶと、ここに のこります。",
  unread: "ここでは ほぞんが できません。まえの きろくも、いまは よめません。",
  games: "かいすう",
  clears: "できた かず",
  bestTime: "いちばん はやい",
  fewestTurns: "いちばん すくない",
  tally: "せいせき",
  begun: "とちゅうまで",
  score: ({ won, lost, drawn }) => `かち ${won} まけ ${lost}${drawn ? ` ひきわけ ${drawn}` : ""}`,
  trend: (measure, games) => `さいきん ${games}かいの ${measure}`,
  trendOfClears: (measure, games) => `さいきん できた ${games}かいの ${measure}`,
  recent: "さいきんの げーむ",

  unfinished: "とちゅうの げーむ",
  gameCount: (count) => `${count}こ`,
  unreadable: "よめない でーた",
  unknownSetup: "この ばーじょんでは みられません。",
  discard: "すてる",
  askDiscard: (game) => `「${game}」の げーむを すてますか？`,
  forfeits: "すてると、その ひの きろくは「とちゅうまで」の ままで、つづけた ひにも はいりません。",
  discarded: "とちゅうの げーむを すてました。",

  whereKept: "きろくは この ぶらうざーの なかだけに あります。",
  persisted: "かってに きえることは ありません。",
  mayBeCleared:
    "さふぁりでは、7にち あそばないと きえることが あります。ふぁいるに かきだして おくと あんしんです。ほーむがめんに いれて、そこで よみこめば きえません。",
  damaged: (count) =>
    `きろくが ${count}こ こわれています。かきだした ふぁいるを よみこむと なおせます。`,

  delete: "この きろくを けす",
  deleteAll: "きろくを ぜんぶ けす",
  deleteDamaged: "こわれた きろくを けす",
  askDelete: (setup, count) =>
    `「${setup}」の きろく ${count}こを けしますか？もとには もどせません。`,
  askDeleteAll: (count) =>
    `きろく ${count}こを ぜんぶ けしますか？きゅうや だんも きえて、もとには もどせません。`,
  askDeleteDamaged: "こわれた きろくを けしますか？",
  doDelete: "けす",
  deleted: "きろくを けしました。",

  export: "ふぁいるに かきだす",
  import: "ふぁいるから よみこむ",
  tooMany:
    "きろくが おおすぎて、ふぁいる（200MB まで）に はいりません。いらない きろくを けして ください。",
  importing: "よみこんでいます…",
  importedMore:
    "なまえや おぼえた ことばなども とりこみました。てづくりの かーどは、りんくか ふぁいるを ひらくと つづきから つかえます。",
  nothingNew: "あたらしい きろくは ありませんでした。",
  imported: {
    added: (count) => `きろくを ${count}こ ふやしました。`,
    restored: (count) => `こわれていた ${count}こを なおしました。`,
    known: (count) => `${count}こは もう ありました。`,
    skipped: (count) =>
      `${count}こは、おなじ ひか おなじ げーむの きろくが あるので、とばしました。`,
  },
  noRoom: "ほぞんが できないので、よみこみませんでした。",
  errors: {
    "wrong-file": "この げーむの きろくの ふぁいるでは ありません。",
    damaged: "ふぁいるが こわれているか、かきかえられています。",
    "newer-version": "あたらしい ばーじょんの ふぁいるです。ぺーじを よみこみなおして ください。",
    "too-large": "ふぁいるが おおきすぎます（200MB まで）。",
  },

  receipt: {
    best: (best) => `いままでの いちばんは ${best}`,
    newBest: "いままでで いちばん！",
    firstClear: "はじめて できた！",
    noBest: "ばんごうで えらんだ げーむは、いちばんの きろくに なりません。",
    "not-saved": "ほぞんが できません。この げーむの きろくは のこりません。",
    repeat: "きろくに のこるのは、その ひの さいしょの 1かいだけです。",
    future: "まだ きていない ひは、きろくに のこりません。",
    retry: "やりなおしは、きろくに のこりません。",
    elsewhere: "この げーむは、べつの たぶで おわった けっかが のこっています。",
  },

  people: {
    title: "みんなの せいせき",
    hint: "なまえを いれて あそぶと、ひとりずつの せいせきと きゅうが ここに のこります。",
    noRank: "きゅうは まだ ありません",
    provisional: (rank) => `${rank}（かり）`,
    against: "あいてごとの せいせき",
    change: "なまえを かえる、けす",
    name: "なまえ",
    rename: "かえる",
    needsName: "なまえを いれて ください。",
    tooLong: (most) => `なまえは ${most}もじ までです。`,
    askJoin: (from, to) =>
      `「${to}」は もう います。「${from}」の せいせきを まとめますか？もとには もどせません。`,
    join: "まとめる",
    remove: "この ひとを けす",
    askRemove: (name) =>
      `「${name}」の なまえと きゅうを けしますか？きろくは、なまえ なしで のこります。`,
  },

  late: "あとから",
  inYear: (year, day) => `${year}ねん ${day}`,
};

/** @type {typeof import("../ja/records.js").records} */
export const records = {
  title: "きろく",
  none: "まだ きろくが ありません。さいごまで あそぶと、ここに のこります。",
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
  forfeits:
    "すてると、その ひの きろくは 「とちゅうまで」の ままで、つづけた ひにも はいりません。",
  discarded: "とちゅうの げーむを すてました。",

  damaged: (count) => `きろくが ${count}こ こわれて います。ばっくあっぷから もどすと なおせます。`,

  delete: "この きろくを けす",
  deleteAll: "きろくを ぜんぶ けす",
  deleteDamaged: "こわれた きろくを けす",
  askDelete: (setup, count) =>
    `「${setup}」の きろく ${count}こを けしますか？ もとには もどせません。`,
  askDeleteAll: (count) =>
    `きろく ${count}こと、きょうそう、かった かず、つづけた ひを けしますか？ もとには もどせません。`,
  askDeleteDamaged: "こわれた きろくを けしますか？",
  doDelete: "けす",
  deleted: "きろくを けしました。",

  receipt: {
    best: (best) => `いままでの いちばんは ${best}`,
    newBest: "いままでで いちばん！",
    firstClear: "はじめて できた！",
    noBest: "ばんごうで えらんだ げーむは、いちばんの きろくに なりません。",
    waiting: "この きろくは、まだ ほぞん できて いません。",
    repeat: "きろくに のこるのは、その ひの さいしょの 1かいだけです。",
    future: "まだ きて いない ひは、きろくに のこりません。",
    retry: "やりなおしは、きろくに のこりません。",
    elsewhere: "この げーむは、べつの たぶで おわった けっかが のこって います。",
  },

  late: "あとから",
  inYear: (year, day) => `${year}ねん ${day}`,
};

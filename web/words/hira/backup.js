/** @type {typeof import("../ja/backup.js").backup} */
export const backup = {
  title: "ばっくあっぷ",
  due: "そろそろ ほぞんを",
  about:
    "あそぶ ひと、きろく、とちゅうの げーむ、じぶんの かーど、おぼえた ことば、くらす、せっていを、1つの ふぁいるに ほぞん します。",
  holdsPupils:
    "この ふぁいるには、くらすの なまえと せいせきが はいります。ほかの ひとに わたさないで ください。",
  save: "ふぁいるに ほぞん",
  last: (day) => `まえに ほぞん したのは ${day}です。`,
  never: "まだ ほぞん して いません。",
  writing: "まとめて います…",
  tooMuch: "ふぁいる（400MBまで）に はいりません。いらない しゃしんの かーどを けして ください。",

  restore: "ふぁいるから もどす",
  merges: "いま ある ものは けさずに、ふぁいるの なかみを くわえます。",
  reading: "よみこんで います…",
  whoIs: (name) => `ふぁいるの 「${name}」は だれ？`,
  sameAs: "ここで あそんで いる ひとなら、その ひとを えらんで ください。",
  someoneElse: "べつの ひと",
  kinds: {
    person: (count) => `あそぶ ひと ${count}にん`,
    results: (count) => `きろく ${count}こ`,
    saved: (count) => `とちゅうの げーむ ${count}こ`,
    belt: (count) => `どうじょうの おび ${count}ほん`,
    races: (count) => `きょうそう ${count}こ`,
    decks: (count) => `じぶんの かーど ${count}くみ`,
    "deck-photos": (count) => `しゃしん ${count}まい`,
    "word-answers": (count) => `ことばの きろく ${count}こ`,
    class: (count) => `くらす ${count}こ`,
    assignment: (count) => `かだい ${count}こ`,
    entry: (count) => `かだいの けっか ${count}こ`,
  },
  others: "そのほかの もの",
  came: (things) => `${things}を とりこみました。`,
  nothingNew: "ふぁいるの なかみは、ぜんぶ ここに ありました。",
  unchanged: "なにも かえて いません。",
  noRoom: "ほぞんが できないか、あきが たりません。",
  errors: {
    "wrong-file": "この げーむの ばっくあっぷでは ありません。",
    "deck-file":
      "これは かーどの ふぁいるです。「かーどを つくる」の 「ふぁいるを ひらく」で ひらいて ください。",
    cut: "ふぁいるが とちゅうで きれて います。",
    damaged: "ふぁいるが こわれて いるか、かきかえられて います。",
    "newer-version": "あたらしい ばーじょんの ふぁいるです。ぺーじを よみこみなおして ください。",
    "too-large": "ふぁいるが おおきすぎます（400MBまで）。",
  },

  whereKept: "でーたは、この ぶらうざーの なかだけに あります",
  persisted: "かってに きえる ことは ありません。",
  mayBeCleared:
    "さふぁりでは、7にち あそばないと きえる ことが あります。ほーむ がめんに いれて、そこで ふぁいるから もどせば きえません。",
  eraseAll: "ぜんぶの でーたを けす",
  erasesWork: (count) =>
    `せんせいに とどいたか わからない かだい ${count}こも きえます。けして よいかは、せんせいが きめて ください。`,
  askEraseAll:
    "あそぶ ひと、きろく、かーど、くらす、せっていを ぜんぶ けしますか？ もとには もどせません。",
  doEraseAll: "ぜんぶ けす",
};

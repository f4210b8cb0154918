/** @type {typeof import("../ja/study.js").study} */
export const study = {
  today: "きょうの ことば",
  about:
    "まいにち すこしずつ。わすれそうな ことばを おさらいして、あたらしい ことばを おぼえるよ。",
  otherDecks: "ほかの かーどを えらぶ・つくる",
  who: "だれが おぼえる？",
  newcomer: "ほかの ひとの なまえ",
  work: (due, fresh) =>
    [due && `おさらい ${due}こ`, fresh && `あたらしい ことば ${fresh}こ`]
      .filter(Boolean)
      .join("と "),
  doneToday: "きょうの ぶんは おわったよ",
  faceUp: "おもてむきで あそぶ",
  timed: "はやさ くらべ",
  timedDetail: (seconds) => `おもてむきで ${seconds}びょう`,
  faceUpDetail: "みながら なかまを さがす",
  known: (known, all) => `${all}この うち ${known}こ おぼえた`,
  learning: (count) => `れんしゅうちゅう ${count}こ`,
  seeWords: "ことばの きろくを みる",
  hardestFirst: "にがてな じゅんに ならんで いるよ。",
  noneMet: "「きょうの ことば」や おもてむきで あそぶと、ここに ことばが ならぶよ。",
  verdicts: { known: "おぼえた", hard: "にがて", unproven: "れんしゅうちゅう" },
  due: (days) =>
    days < 1
      ? "こんど また でるよ"
      : days === 1
        ? "あした おさらい"
        : `あと ${days}にちで おさらい`,
  newWords: "あたらしい ことば",
  howToPlay: "この あと、なかまの 2まいを えらぶよ。",
  later: (count) => ` のこりの ${count}こは あとで でるよ。`,
  start: "はじめる",
  round: (round, rounds) => `きょうの ことば ${round}/${rounds}`,
  finished: "よく がんばったね！",
  learnt: "あたらしく おぼえた",
  kept: "おぼえて いた",
  cameLast: "さいごの 2くみに のこった ことばだよ。こんど また たしかめよう。",
  stillHard: "あと すこし",
  comeBack: (days) => (days === 1 ? "つづきは また あした。" : `つぎは ${days}かい ねてから。`),
  more: "もっと やる",
  faceDown: "おなじ ことばを うらむきで",
  listen: "きいて さがす",
  practise: "まちがえた ことばを れんしゅう",
  drills: {
    missed: "まちがえた ことば",
    listening: "きいて さがす",
    faceDown: "きょうの ことばを うらむきで",
  },
  notSaved: "ことばの きろくを のこせないよ。がめんを とじると きえるよ。",
};

/** @type {typeof import("../ja/characters.js").characters} */
export const characters = {
  animals: {
    cat: "ねこ",
    dog: "いぬ",
    rabbit: "うさぎ",
    bear: "くま",
    panda: "ぱんだ",
    frog: "かえる",
    pig: "ぶた",
    chick: "ひよこ",
  },
  animal: "じぶんの どうぶつ",
  choose: "どうぶつを えらぶ",
  away: "おやすみちゅう",
  kindWords: {
    lost: "たのしかったね。また あそぼう！",
    "time-up": "よく がんばったね。また やろう！",
  },
};

export const characters = {
  animals: {
    cat: "ねこ",
    dog: "いぬ",
    rabbit: "うさぎ",
    bear: "くま",
    panda: "パンダ",
    frog: "かえる",
    pig: "ぶた",
    chick: "ひよこ",
  },
  animal: "自分の動物",
  choose: "動物を選ぶ",
  away: "離席中",
  /** By outcome. @type {Record<string, string | undefined>} */
  kindWords: { lost: "楽しかったね。また遊ぼう！", "time-up": "よくがんばったね。次はきっと！" },
};

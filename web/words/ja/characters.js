export const characters = {
  choose: "動物を選ぶ",
  away: "離席中",
  /** By outcome. @type {Record<string, string | undefined>} */
  kindWords: { lost: "楽しかったね。また遊ぼう！", "time-up": "よくがんばったね。次はきっと！" },
};

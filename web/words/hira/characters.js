/** @type {typeof import("../ja/characters.js").characters} */
export const characters = {
  choose: "どうぶつを えらぶ",
  away: "おでかけちゅう",
  kindWords: {
    lost: "たのしかったね。また あそぼう！",
    "time-up": "よく がんばったね。また やろう！",
  },
};

/** @type {typeof import("../ja/menu.js").menu} */
export const menu = {
  groups: { play: "Play now", together: "With others", learn: "Learn and teach" },
  more: "Records, rules and settings",
  settings: "Sound and look",
  sound: "Sound",
  hiragana: "Japanese in hiragana",
};

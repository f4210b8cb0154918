/** @type {typeof import("../ja/menu.js").menu} */
export const menu = {
  groups: { play: "Play now", together: "With others", learn: "Learn and teach" },
  more: "Rules and more",
  settings: "Settings",
  sound: "Sound",
  hiragana: "Japanese in hiragana",
};

/** @type {typeof import("../ja/menu.js").menu} */
export const menu = {
  computer: "Play the computer",
  justRight: "Just right",
  games: "More ways to play",
  little: "For a small child",
  relaxed: "Relaxed daily",
  decks: "Word cards",
  setup: "Choose players and cards",
  last: "Play with the last settings",
  settings: "Sound and look",
  sound: "Sound",
  classic: "Classic cards",
  hiragana: "Japanese in hiragana",
};

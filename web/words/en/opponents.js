/** @type {typeof import("../ja/opponents.js").opponents} */
export const opponents = {
  title: "Play the computer",
  tileDetail: "From Easy to Master",
  justRight: "Just right",
  matching: (name, rank) => `As strong as ${name === "You" ? "you" : name} (${rank})`,
  styles: {
    easy: "Soon forgets",
    normal: "Sometimes forgets",
    hard: "Seldom forgets",
    master: "Never forgets",
  },
  withDeck: (title) => `Play with “${title}”`,
  cards: (cards) => `You will play with ${cards}.`,
  toSetup: "Choose cards and rules",
};

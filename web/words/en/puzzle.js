/** @type {typeof import("../ja/puzzle.js").puzzle} */
export const puzzle = {
  title: "Puzzle",
  about:
    "Cards already seen show faintly, so there is nothing to remember. Pick the card that beats the Master most often. Each number is on four cards.",
  numbered: (number) => `Puzzle ${number}`,
  lesson: (number, of) => `Puzzle lesson ${number} of ${of}`,
  asks: { first: "Which first card is best?", second: "Which second card is best?" },
  faint: "Faint cards have been seen",
  unseen: "Still unseen",
  hint: "Ideas",
  why: "Answer",
  tryIt: "Start",

  right: "That’s the best move!",
  wrong: "There is a better move",
  chance: "Chance to win, if both then play perfectly",
  picks: { pair: "Take the known pair", unseen: "Turn a new card", seen: "Turn a seen card" },
  yours: "← your move",
  reasons: {
    "keep-pair": ({ partners, unseen }) =>
      `A new card scores at once ${partners} times in ${unseen} if you leave the pair, but ${partners - 2} in ${unseen} if you take it first.`,
    "play-safe": ({ matches, unseen }) =>
      `Of the ${unseen} new cards, ${unseen - matches} would miss and show the Master something, while a seen card gives nothing away.`,
    "take-risk": ({ matches, unseen }) =>
      `Every new card pairs with a seen one, so the Master is sure to score next: better to try for the ${matches} in ${unseen}.`,
    "take-pair": ({ strangers, unseen }) =>
      `${strangers} of the ${unseen} new cards have no partner showing, and a miss would leave your pair to the Master.`,
  },
  playOut: "Play it out",
  next: "Next puzzle",
  toCourse: "Lessons",
  chanceWas: (percent) => `Your first move had a winning chance of ${percent}.`,

  marks: { good: "✓", bad: "✗" },
  lessons: {
    "keep-pair": {
      title: "Leave a pair for later",
      good: "Leave the 7s and turn a new card. If it is a third 7, it scores at once.",
      bad: "Take them first, and the next 7 has no partner that you know of.",
    },
    "play-safe": {
      title: "Give nothing away",
      good: "You don’t know where another 3 is. Turn the 5 you have seen, and the Master learns nothing.",
      bad: "Miss with a new card, and you may show him a pair.",
    },
    "take-risk": {
      title: "When to take the risk",
      good: "If only a 3 and a 5 are left unseen, try a new card for the 3.",
      bad: "Play safe, and the Master scores whichever card he turns.",
    },
    "take-pair": {
      title: "Some pairs can’t wait",
      good: "When a new card could well miss, take your pair first.",
      bad: "Leave it and miss, and it is the Master’s.",
    },
  },
};

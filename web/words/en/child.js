/** @type {typeof import("../ja/child.js").child} */
export const child = {
  title: "For a small child",
  choose: "Which pictures?",
  sound: "Sound and spoken names",
  faceUp: "Cards face up (the easiest)",
  book: "Sticker book",
  bookOf: (name) => `${name}’s stickers`,
  stick: (picture) => `Stick on: ${picture}`,
  earned: (name) => `A sticker for ${name}`,
  together: "Play with a grown-up",
  alone: "Play alone",
  done: "You did it!",
  next: "Next game",
  back: "Back to the game",
  forParents: "For grown-ups",
  pressThese: (digits) => `Press ${digits}, in that order.`,
  digits: ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"],
  about:
    "Games start with 4 cards, grow as your child copes, and shrink after a struggle. Each finished game earns a sticker.",
  leave: "Finish and open the menu",
};

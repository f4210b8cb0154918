/** @type {typeof import("../ja/child.js").child} */
export const child = {
  title: "For a small child",
  offer: "Child’s game",
  choose: "Which pictures?",
  sound: "Sound and spoken names",
  faceUp: "Cards face up (the easiest)",
  who: "Who is playing? Each animal has its own stickers.",
  book: "Sticker book",
  bookOf: (name) => `${name}’s stickers`,
  done: "You did it!",
  next: "Next game",
  back: "Back to the game",
  forParents: "For grown-ups",
  about:
    "Games start with 4 cards, grow as your child copes, and shrink after a struggle. Each finished game earns a sticker.",
  leave: "Finish and open the menu",
};

/** @type {typeof import("../ja/setup.js").setup} */
export const setup = {
  title: "Set up a game",
  start: "Start",

  seats: "How many are playing?",
  count: (count) => `${count}`,
  seat: (seat) => `Player ${seat}`,
  human: "Person",
  computer: "Computer",
  ranks: "Computer, by rank",
  justRight: (rank) => `Just right (${rank})`,
  name: "Name (optional)",
  namesUsed: "Names used before",
  inexactMaster:
    "With these players and rules the Master does not work out the best move. It remembers every card, and takes any pair it knows.",

  cards: "Which cards?",
  kinds: {
    cards: "Playing cards",
    letters: "Letters",
    pictures: "Pictures",
    deck: "Words and more",
  },
  whichDeck: "Deck",
  size: "Size",
  fewer: "Fewer cards",
  more: "More cards",
  cardCount: (cards) => `${cards} cards`,

  handicap: "Handicap",
  inUse: "On",
  evenUp: "Even it up for us",
  askAge: (name) => `${name}: which fits?`,
  ages: { "small-child": "Small child", child: "Child", adult: "Adult" },
  answerFirst: "Choose one for everyone who has no rank yet.",
  ranked: (name, rank) => `${name} (${rank})`,
  handicapOf: (name, tries, again) =>
    `${name}: ${[tries !== "1" && `${tries} tries per turn`, !again && "no extra go after a pair"].filter(Boolean).join(", but ")}. `,
  noneNeeded: "It should be close with no handicap.",
  notEnough: "The gap is too wide for any handicap to make it even.",
  handicaps: { tries: "Tries per turn", again: "After a pair" },
  tries: (count) => `${count} ${count === "1" ? "try" : "tries"} per turn`,
  again: (value) => (value === "yes" ? "Pair: go again" : "Pair: turn ends"),

  moreRules: "More rules",
  rules: {
    match: { title: "Match by", values: { rank: "Number", colour: "Number and colour" } },
    time: { title: "Time limit", values: { none: "None" }, number: (seconds) => `${seconds} s` },
    pace: {
      title: "How long a miss stays up",
      values: { normal: "Normal", slow: "Longer", manual: "Until a tap" },
    },
    first: { title: "Who goes first", values: {}, number: (seat) => `Player ${seat}` },
    peek: {
      title: "Show every card first",
      values: { none: "No" },
      number: (seconds) => `${seconds} s`,
    },
    layout: { title: "Layout", values: { grid: "Neat", scattered: "Scattered" } },
  },
  unavailable: {
    "needs-playing-cards": (value) => `“${value}” needs playing cards.`,
    "needs-one-seat": () => "For one player only.",
    "deck-too-short": () => "That is as many as this deck can deal.",
  },
  unplayable: "That deck has no two pairs that can be dealt together.",

  faces: { cards: "playing cards", letters: "letters", pictures: "pictures" },
  paceNote: { slow: "Slow", manual: "Tap to continue" },
  peekNote: (seconds) => `${seconds} s peek`,
  triesNote: (tries) => `Tries: ${tries.replaceAll(":", ", ")}`,
  againNote: (seats) => `No extra go${seats}`,
  onlySeats: (seats) => ` for player ${seats.join(", ")}`,
  people: (count) => (count === 1 ? "Practice" : `${count} players`),
  versus: (names) => `Against ${names}`,
  deck: (faces, cards) => `${cards} ${faces}`,
};

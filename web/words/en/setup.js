/** @type {typeof import("../ja/setup.js").setup} */
export const setup = {
  title: "Set up a game",
  start: "Start",
  seats: "Players",
  human: "Human",
  name: "Name (optional)",
  untimed: "None",
  fields: {
    faces: "Cards",
    cards: "Number of cards",
    match: "Match by",
    time: "Time limit (seconds)",
    pace: "How long a miss stays up",
  },
  faces: { cards: "Playing cards", letters: "Letters", pictures: "Pictures" },
  match: { rank: "Number", colour: "Number and colour" },
  pace: { normal: "Normal", slow: "Longer", manual: "Until a tap" },
  paceNote: { slow: "Slow", manual: "Tap to continue" },
  seat: (seat) => `Player ${seat}`,
  people: (count) => (count === 1 ? "Practice" : `${count} players`),
  versus: (names) => `Against ${names}`,
  deck: (faces, cards) => `${cards} ${faces.toLowerCase()}`,
};

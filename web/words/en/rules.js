/** @type {typeof import("../ja/rules.js").rules} */
export const rules = {
  title: "Rules",
  notices: "Third-party licences",

  turn: { down: "Turn up two cards.", open: "Pick two cards." },
  pairs: {
    rank: "The same number? A pair!",
    colour: "The same number and colour? A pair!",
    twins: "Two alike? A pair!",
    words: "They belong together? A pair!",
  },
  afterPair: {
    again: "Take it, and go again.",
    passes: "Take it, and the next player goes.",
    alone: "Take it, and look for the next.",
  },
  miss: "Anything else is a miss.",
  afterMiss: {
    passes: "They turn down, and the next player goes.",
    alone: "Remember them as they turn down.",
    open: "It costs a short wait.",
  },
  goal: {
    most: "Whoever takes the most pairs wins.",
    all: "Find every pair to finish.",
    inTime: (seconds) => `Find every pair within ${seconds} seconds.`,
  },
  samples: ["3+4", "7", "9"],

  thisGame: "In this game",
  joker: "A joker (★) pairs only with the other joker.",
  plainJoker: "The J with no number is a joker. It pairs only with the other joker.",
  clock: "The clock starts at your first card, and stops while another screen is open.",
  daily: "Everyone has the same deal today. Your first try is the one recorded.",
  peek: (seconds) => `Every card shows for ${seconds} seconds at the start.`,
  dismiss: "A miss stays in view until you tap.",
  numbers: "Call out a card by its number, or type the number and press Enter.",
  computer: "The computer knows only the cards that have been shown.",
  master: "The Master forgets nothing, and sometimes leaves a pair on purpose.",

  keysTitle: "Keyboard and screen reader",
  keys: "Move with the arrows, Home, End, Page Up and Page Down. Turn a card with Enter or Space. Press S, or tap the scores, to hear the score and whose turn it is. If the arrows do not reach the cards in NVDA, switch to focus mode with NVDA+Space.",
};

import { cast } from "./cast.js";
import { counted } from "./counted.js";
import { saving } from "./saving.js";

const pairs = counted("pair");
const YOU = "You";
/** @param {string} name */
const whose = (name) => (name === YOU ? "Your" : `${name}’s`);

/** @type {typeof import("../ja/table.js").table} */
export const table = {
  title: "Concentration",
  pageTitle: "Concentration",
  otherLanguage: "日本語",
  comma: ", ",
  dot: " · ",
  stop: ". ",
  close: "Close",

  pairs,
  turns: counted("turn"),
  seconds: (seconds) => `${seconds} s`,
  minutes: (minutes, seconds) => `${minutes} min ${seconds} s`,
  date: (month, day) =>
    new Date(2000, month - 1, day).toLocaleDateString("en", { month: "short", day: "numeric" }),

  toolbar: {
    reset: ["Reset ", "game"],
    resume: "Continue",
    review: "Review",
    computer: "Computer",
    menu: "Menu",
    modes: { duel: ["Two ", "players"], "time-attack": ["Time ", "attack"] },
  },
  modes: { duel: "Two players", "time-attack": "Time attack", daily: "60-second challenge" },
  animals: {
    cat: "Cat",
    dog: "Dog",
    rabbit: "Rabbit",
    bear: "Bear",
    panda: "Panda",
    frog: "Frog",
    pig: "Pig",
    chick: "Chick",
  },
  levels: { easy: "Easy", normal: "Normal", hard: "Hard", master: "Master" },
  ranks: { kyu: (step) => `${step} kyu`, dan: (step) => `${step} dan` },
  cast,

  board: {
    name: "Cards",
    keys: "Arrows move, and S gives the score. In NVDA, use focus mode",
    typing: "Type a number and Enter to pick its card. ",
    enterTurns: "Enter turns it",
    number: (number) => `Number ${number}`,
    down: "face down",
    up: "face up",
    open: "face up",
    seen: "seen before",
    picked: "picked",
    matched: "matched",
    joker: "joker",
    place: (row, column) => `Row ${row}, column ${column}`,
    suits: { spades: "spades", hearts: "hearts", diamonds: "diamonds", clubs: "clubs" },
    playingCard: (suit, number) => `${number} of ${suit}`,
  },

  status: {
    you: YOU,
    partner: "Partner",
    player: (seat) => `Player ${seat}`,
    computer: (level) => `${level} Computer`,
    turn: (name) => `${whose(name)} turn`,
    wins: (name) => (name === YOU ? "You win!" : `${name} wins!`),
    jointWin: (names) => `${new Intl.ListFormat("en").format(names)} win!`,
    score: (name, score) => `${name}: ${score}`,
    draw: "It’s a draw!",
    ready: "Turn a card to start",
    readyToPeek: "Tap to start",
    peek: "Take a good look",
    pairsLeft: (count) => `${pairs(count)} to go`,
    triesLeft: (count) => `${count} ${count === 1 ? "try" : "tries"} left`,
    daily: (date) => `60-second challenge, ${date}`,
    relaxed: (date) => `Relaxed challenge, ${date}`,
    race: "Race your friend!",
    rival: (count) => `Your friend: ${pairs(count)}`,
    cleared: "Cleared!",
    timeUp: "Time’s up",
    run: (count) => `${count} in a row!`,
    cheers: ["Nice", "Great", "Brilliant", "Unstoppable"],
    sound: "Sound",
    passes: "1 pair a turn",
    wrongPair: "Wrong pair! Short wait",
    dismiss: "Tap to continue",
    pairs: "Pairs",
    clock: "Time left",
    turns: "Turns",
  },

  speech: {
    dealt: "The cards are dealt",
    resumed: "Continuing your game",
    pair: "A pair",
    goesOn: (name) => `${whose(name)} turn again`,
    miss: "No match",
    dismiss: "Press Enter or tap to continue",
    pickAgain: "Pick again",
    noSuchCard: (number) => `There is no card ${number}`,
    turnedDown: "Cards turned down",
    clock: (seconds) => `${seconds} seconds left`,
    ignored: {
      "not-face-down": "That card is already face up",
      "computers-turn": "It is the computer’s turn",
      "game-over": "The game is over",
      wait: "Wait for the cards to turn down",
    },
  },

  result: {
    cleared: "All matched!",
    timeUp: "Game over",
    again: "Play again",
    share: "Send",
    time: "Time",
    found: "Pairs found",
  },

  link: {
    fallback: " Here is the standard game instead.",
    shortened: (cards) => `This deck is too short for “cards”, so the game has ${cards}.`,
    tooLong: "This link is too long.",
    problems: {
      "bad-value": (name) => `The value of “${name}” in this link makes no sense.`,
      "given-twice": (name) => `This link gives “${name}” twice, with different values.`,
      "needs-playing-cards": (name) => `That value of “${name}” in this link needs playing cards.`,
      "needs-one-seat": (name) => `That value of “${name}” in this link is for one player only.`,
      "fixed-by-puzzle": (name) => `“${name}” in this link cannot be changed in a puzzle.`,
      "fixed-by-daily": (name) => `“${name}” in this link cannot be changed in a daily deal.`,
      "needs-face-down": (name) => `“${name}” in this link needs the cards face down.`,
      conflict: (name) => `That value of “${name}” does not go with the rest of this link.`,
    },
  },

  saving,
};

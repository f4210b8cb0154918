import { counted } from "./counted.js";

/** @type {typeof import("../ja/review.js").review} */
export const review = {
  thinking: "Going over the game…",

  verdict: {
    won: (name, pairs, counts) => `${name} won by ${pairs}${counts && `, with ${counts}`}.`,
    against: (count, loser, losers) => `${count} (${loser}: ${losers})`,
    drawn: "It was a draw.",
    timeUp: (count) => `Time ran out${count && `, after ${count}`}.`,
    alone: (turns, count, par) =>
      `It took ${turns}${count && ` with ${count}`}, where a perfect memory averages ${par}.`,
  },
  counted: { slips: counted("slip"), gifts: counted("giveaway"), flukes: counted("lucky pair") },
  unsolved:
    "With more than two players, or a handicap, the best play cannot be worked out. So here are counts instead of chances and advice.",
  faceUp: "Face up, neither memory nor luck comes into it, so here are just the counts.",
  unsolvedMaster: " The Master, too, just remembers everything and takes each pair it knows.",

  lessons: "The turns that cost most",
  noLessons: "None. Well played!",
  thenTaken: (pairs) => `then lost ${pairs}`,
  tooLate: "once the game was decided",
  sameAs: (turn) => `The same as ${turn.toLowerCase()}.`,
  reasons: {
    "missed-match": "The first card’s match had already been shown.",
    "missed-pair": "Both cards of a pair had been shown, and it was there to take.",
    "showed-pair":
      "That new card showed your opponent a pair; a card already seen gives nothing away.",
    "risked-pair":
      "A new card might have shown your opponent a pair; a card already seen gives nothing away.",
    "new-first": "Start with a card nobody has seen, and keep the ones you know for second.",
    "new-second": "That second card could not match. A new one was worth a try.",
    "keep-pair": "A pair you know can wait. It was better to turn a new card first.",
    "other-pair": "It was better to take another known pair first.",
    decline: "It was better to leave this pair: taking it opens the board for your opponent.",
  },
  masterDiffers: " (The Master plays to win, not for pairs, and would choose differently.)",

  chart: "Chance to win, assuming perfect play",
  chartLabel: "A chart of the chance to win. “Every turn” has its figures.",
  ahead: (name) => `${name} ahead`,
  even: "Even",
  start: "Start",
  drawn: "A draw",
  drawIsHalf: "A draw counts as half a win.",
  chance: (name, percent) => `${name}: ${percent}% chance`,

  counts: {
    flukes: ["Lucky pairs", "The second card was a guess"],
    slips: ["Slips", "The match had been shown"],
    gifts: ["Giveaways", "A new second card, taken next"],
  },
  list: "Every turn",
  verdicts: {
    pair: "Pair",
    lucky: "Lucky pair",
    miss: "Miss",
    slip: "Slip",
    declined: "Rightly declined",
  },

  onBoard: "Step through on the board",
  back: "Previous turn",
  on: "Next turn",
  out: "Back to the review",
  retry: "Retry from here",
  turn: (turn) => `Turn ${turn}`,
  turnOf: (turn, turns) => `Turn ${turn} of ${turns}`,
  match: "The first card’s match is dashed.",
  slip: "The first card’s match (dashed) had already been shown.",
  declined: "The match (dashed) had been shown, but leaving it gave a better chance to win.",
  better: "The better pick is dashed. ",
  overlooked: (card) => `The match: ${card}`,
  betterCard: (card) => `The better pick: ${card}`,

  progress: {
    curve: "Forgetting curve",
    curveLabel: "A chart of the cards recalled. “Recall as a table” has its figures.",
    curveKey: "How often a card was recalled, by how many turns before it was shown.",
    curveAsText: "Recall as a table",
    curveHeadings: ["Turns before", "Recalled", "Times"],
    turnsAgo: (from, to) => (to ? `${from}${to > from ? `–${to}` : ""}` : `${from} or more`),
  },
};

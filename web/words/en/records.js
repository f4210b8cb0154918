import { counted } from "./counted.js";

const results = counted("result");

/** @type {typeof import("../ja/records.js").records} */
export const records = {
  title: "Records",
  none: "No records yet. Finish a game and it will appear here.",
  games: "Games",
  clears: "Cleared",
  bestTime: "Best time",
  fewestTurns: "Fewest turns",
  tally: "Results",
  begun: "Not finished",
  score: ({ won, lost, drawn }) => `${won} won, ${lost} lost${drawn ? `, ${drawn} drawn` : ""}`,
  trend: (measure, games) => `${measure}, last ${games} games`,
  trendOfClears: (measure, games) => `${measure}, last ${games} games cleared`,
  recent: "Recent games",

  unfinished: "Unfinished games",
  gameCount: counted("game"),
  unreadable: "Unreadable data",
  unknownSetup: "This version does not know their setup.",
  discard: "Discard",
  askDiscard: (game) => `Discard the game “${game}”?`,
  forfeits:
    " It is your first try at that day’s deal: the day would stay unfinished, and not count towards your streak.",
  discarded: "The unfinished game was discarded.",

  damaged: (count) => `Damaged: ${results(count)}. Restore an earlier backup to repair that.`,

  delete: "Delete these",
  deleteAll: "Delete all records",
  deleteDamaged: "Delete what is damaged",
  askDelete: (setup, count) => `Delete ${results(count)} of “${setup}”? This cannot be undone.`,
  askDeleteAll: (count) =>
    `Delete ${results(count)}, with every race, tally and streak? This cannot be undone.`,
  askDeleteDamaged: "Delete the damaged results?",
  doDelete: "Delete",
  deleted: "The records were deleted.",

  receipt: {
    best: (best) => `Your best: ${best}`,
    newBest: "A new best!",
    firstClear: "Your first clear!",
    noBest: "A deal opened by number sets no best.",
    waiting: "This result is not saved yet. The page keeps trying for as long as it is open.",
    repeat: "Only the day’s first try is recorded.",
    future: "A day that has not come yet sets no record.",
    retry: "A retry sets no record.",
    elsewhere: "This game was recorded as it ended in another tab.",
  },

  late: "played late",
  inYear: (year, day) => `${day}, ${year}`,
};

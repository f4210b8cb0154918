import { counted } from "./counted.js";

const results = counted("result");

/** @type {typeof import("../ja/records.js").records} */
export const records = {
  title: "Records",
  none: "No records yet. Finish a game and it will appear here.",
  unread: "This browser is not saving, and any earlier records cannot be read just now.",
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
  more: (count) => `Show more (${count} left)`,
  back: "Back",
  cancel: "Cancel",
  unchanged: "This browser is not saving, so nothing was changed.",

  unfinished: "Unfinished games",
  unreadable: "Unreadable data",
  unknownSetup: "This version does not know their setup.",
  discard: "Discard",
  askDiscard: (game) => `Discard the game “${game}”?`,
  discarded: "The unfinished game was discarded.",

  whereKept: "Records are kept only in this browser. ",
  persisted: "It has agreed not to clear them by itself.",
  mayBeCleared:
    "The game asks it to keep them, but Safari may clear them after 7 days without play. Export a file to be safe. To prevent that, add the game to your home screen and import the file there.",
  damaged: (count) => `Damaged: ${results(count)}. Import a file exported earlier to repair that.`,

  delete: "Delete these",
  deleteAll: "Delete all records",
  deleteDamaged: "Delete what is damaged",
  askDelete: (setup, count) => `Delete ${results(count)} of “${setup}”? This cannot be undone.`,
  askDeleteAll: (count) => `Delete ${results(count)} and every rank? This cannot be undone.`,
  askDeleteDamaged: "Delete the damaged results?",
  doDelete: "Delete",
  deleted: "The records were deleted.",

  export: "Export to a file",
  import: "Import a file",
  importing: "Importing…",
  nothingNew: "Nothing new in that file.",
  imported: {
    added: (count) => `Added ${results(count)}.`,
    restored: (count) => `Restored ${counted("damaged result")(count)}.`,
    known: (count) => `Already here: ${count}.`,
    skipped: (count) => `Skipped ${count}: the same day or game has another result here.`,
  },
  noRoom: "This browser is not saving or has no room, so nothing was added.",
  errors: {
    "wrong-file": "That is not a records file from this game.",
    damaged: "The file is damaged or has been altered.",
    "newer-version": "The file is from a newer version. Reload the page and try again.",
    "too-large": "The file is too large (the limit is 50 MB, or 50,000 results).",
  },
  file: {
    saved: "The download has started. ",
    send: "No file? Share it instead",
    sent: "The file was sent.",
    useBrowser: "Inside an app such as LINE, a file may not be saved.",
  },

  receipt: {
    best: (best) => `Your best: ${best}`,
    newBest: "A new best!",
    firstClear: "Your first clear!",
    noBest: "A deal opened by number sets no best.",
    "not-saved": "This browser is not saving. This game was not recorded.",
    repeat: "Only the day’s first attempt is recorded.",
    future: "A day that has not come yet sets no record.",
    retry: "A retry sets no record.",
    elsewhere: "This game was recorded as it ended in another tab.",
    promoted: (name, rank) => `${name} went up to ${rank}!`,
    ranked: (name, rank) => `${name}: ${rank}, for now`,
  },

  people: {
    title: "People",
    hint: "Play under a name, and that person’s results and rank are kept here.",
    noRank: "No rank yet",
    provisional: (rank) => `${rank} (provisional)`,
    against: "Against each person",
    change: "Rename or remove",
    name: "Name",
    rename: "Rename",
    needsName: "Type a name.",
    askJoin: (from, to) =>
      `“${to}” is here already. Give them the results of “${from}”? This cannot be undone.`,
    join: "Merge",
    remove: "Remove this person",
    askRemove: (name) => `Remove the name and rank of “${name}”? Their games stay, unnamed.`,
  },

  days: {
    title: "Calendar",
    relaxed: "Relaxed daily",
    hints: ["60 seconds, the same cards for everyone", "Pictures and no clock, scored in turns"],
    play: "Play",
    playLate: "Play it late",
    playAgain: "Play again (your result stands)",
    late: "played late",
    run: (days) => (days > 1 ? `${days} days in a row!` : "Day 1 of your streak"),
    noRun: "Play every day to build a streak.",
    key: "★ time attack, ● relaxed, ☆ ○ not cleared. A dashed day was played late.",
    weekdays: ["Su", "Mo", "Tu", "We", "Th", "Fr", "Sa"],
    month: (month) =>
      new Date(month).toLocaleDateString("en", {
        year: "numeric",
        month: "short",
        timeZone: "UTC",
      }),
    inYear: (year, day) => `${day}, ${year}`,
    monthBefore: "Previous month",
    monthAfter: "Next month",
  },
};

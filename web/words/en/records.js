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

  unfinished: "Unfinished games",
  gameCount: counted("game"),
  unreadable: "Unreadable data",
  unknownSetup: "This version does not know their setup.",
  discard: "Discard",
  askDiscard: (game) => `Discard the game “${game}”?`,
  forfeits:
    " It is your first attempt at that day’s deal: the day would stay unfinished, and not count towards your streak.",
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
  tooMany: "The records do not fit in one file of 200 MB. Delete some that you do not need.",
  importing: "Importing…",
  importedMore:
    "Names, word progress and the like were merged. For a deck of your own, open its link or file to go on.",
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
    "too-large": "The file is too large (the limit is 200 MB).",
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
    tooLong: (most) => `A name has at most ${most} characters.`,
    askJoin: (from, to) =>
      `“${to}” is here already. Give them the results of “${from}”? This cannot be undone.`,
    join: "Merge",
    remove: "Remove this person",
    askRemove: (name) => `Remove the name and rank of “${name}”? Their games stay, unnamed.`,
  },

  late: "played late",
  inYear: (year, day) => `${day}, ${year}`,
};

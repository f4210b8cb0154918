import { counted } from "./counted.js";

/** @type {typeof import("../ja/backup.js").backup} */
export const backup = {
  title: "Backup",
  due: "Time to back up",
  about:
    "One file holds the people, records, unfinished games, your decks and photos, words learnt, classes and settings.",
  holdsPupils:
    "This file will hold your classes’ names and marks. Keep it where others cannot get it.",
  save: "Save as a file",
  last: (day) => `Last backup: ${day}.`,
  never: "This device has not been backed up yet.",
  writing: "Preparing the file…",
  tooMuch: "It does not fit in one file of 400 MB. Delete some photo decks that you do not need.",

  restore: "Restore from a file",
  merges: "What the file holds is added. Nothing here is deleted.",
  reading: "Reading…",
  whoIs: (name) => `Who is “${name}” in the file?`,
  sameAs: "If this is someone who plays here, choose them.",
  someoneElse: "Add as someone else",
  kinds: {
    person: (count) => (count === 1 ? "1 person" : `${count} people`),
    results: counted("result"),
    saved: counted("unfinished game"),
    belt: counted("dojo belt"),
    races: counted("race"),
    decks: counted("deck"),
    "deck-photos": counted("photo"),
    "word-answers": counted("word record"),
    class: (count) => (count === 1 ? "1 class" : `${count} classes`),
    assignment: counted("assignment"),
    entry: counted("hand-in"),
  },
  others: "other data",
  came: (things) => `Restored: ${things}.`,
  nothingNew: "Everything in the file was here already.",
  unchanged: "Nothing was changed.",
  noRoom: "This browser is not saving, or has no room. ",
  errors: {
    "wrong-file": "That is not a backup from this game. ",
    "deck-file": "That is a deck file. Open it with “Open a file”, under “Make cards”. ",
    cut: "The file was cut short. ",
    damaged: "The file is damaged or has been altered. ",
    "newer-version": "The file is from a newer version. Reload the page and try again. ",
    "too-large": "The file is too large (the limit is 400 MB). ",
  },

  whereKept: "Everything is kept only in this browser",
  persisted: "It has agreed not to clear any of it by itself.",
  mayBeCleared:
    "The game asks it to keep everything, but Safari may clear a site after 7 days without a visit. To prevent that, add the game to your home screen and restore a backup there.",
  eraseAll: "Delete everything",
  erasesWork: (count) =>
    ` That includes ${counted("hand-in")(count)} that may not have reached the teacher, so it is for the teacher to decide.`,
  askEraseAll:
    "Delete every person, record, deck, class and setting on this device? This cannot be undone.",
  doEraseAll: "Delete it all",
};

/** @param {number} days */
const inDays = (days) => (days === 1 ? "tomorrow" : `in ${days} days`);

/** @type {typeof import("../ja/study.js").study} */
export const study = {
  today: "Today’s words",
  whose: (name) => (name ? `Words: ${name}` : "Today’s words"),
  todayDetail: "A few minutes a day, or by the date of an exam",
  about: "A few minutes a day: the words you are about to forget, and then some new ones.",
  otherDecks: "Choose other cards",
  work: (reviews, fresh) =>
    `Today: ${[reviews && `${reviews} to review`, fresh && `${fresh} new`].filter(Boolean).join(", ")}`,
  doneToday: "Done for today",
  nothingToday: "Nothing to review today",
  faceUp: "Play face up",
  faceUpDetail: "Every card shows",
  timed: "Time attack",
  timedDetail: (seconds) => `Face up, ${seconds} seconds`,
  known: (known, all) => `${known} of ${all} known`,
  learning: (count) => `${count} in progress`,

  details: "Each word, the day’s length, an exam date",
  meaning:
    "A word is known once you pair it on a later day than you first saw it or last missed it.",
  weakestFirst: "The weakest first",
  stages: { known: "Known", learning: "In progress", "set-aside": "To be checked" },
  misses: (days) => (days === 1 ? "missed on 1 day" : `missed on ${days} days`),
  due: (days) => (days < 1 ? "due now" : `due ${inDays(days)}`),

  pace: {
    legend: "Each day",
    ways: { short: "Short", long: "Long", exam: "Exam" },
    minutes: (minutes) => `about ${minutes} min a day`,
    length: (minutes) => `${minutes} min or so`,
    byDate: "by its date",
    date: "Exam date",
    examIn: (days) => `Exam ${days < 1 ? "today" : inDays(days)}`,
    askDate: "Choose the date to see how many minutes a day it takes.",
    badDate: "Choose a date within a year from today.",
    inTime:
      "Study every day, and each word comes at least twice. The last three days go to your weakest. Misses and days off add time.",
    tooLate: "not every word will fit",
    doesWhatItCan:
      "There are too few days to meet every word and review it. You will get as far as an hour a day allows.",
  },

  newWords: "New words",
  howToPlay:
    "Next, pick the two cards that belong together. Words you know are checked another day.",
  iKnow: "I know it",
  setAside: (count) => `Skip ${count} and go on`,
  start: "Start",
  round: (left) => `Today’s words: ${left} to go`,

  finished: "Well done!",
  results: {
    learnt: "Newly learnt",
    kept: "Still known",
    met: "First seen",
    missed: "Missed",
    unproven: "To be asked again",
  },
  whyMet: "A new word is known once you pair it again on another day.",
  whyUnproven:
    "These were among a round’s last two pairs, or were picked as another word’s partner.",
  comeBack: (days) => `Come back ${inDays(days)}.`,
  more: "Do some more",
  faceDown: "Play these face down",
  listen: "Play by ear",
  practise: "Practise the ones I missed",
  drills: { missed: "Missed words", listening: "By ear", "face-down": "Today’s words, face down" },
  nothingToAsk: "There are no words to ask.",
};

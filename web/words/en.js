/** @param {string} noun */
const counted = (noun) => (/** @type {number} */ count) =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

const pairs = counted("pair");
/** @param {string} name */
const badValue = (name) => `The value of “${name}” in this link makes no sense.`;
const damagedSave = "The saved game is damaged and cannot be continued.";

/** @type {import("./words.js").Words} */
export const en = {
  title: "Concentration",
  otherLanguage: "日本語",
  comma: ", ",
  dot: " · ",
  stop: ". ",
  close: "Close",

  pairs,
  turns: counted("turn"),
  seconds: (seconds) => `${seconds} s`,
  minutes: (minutes, seconds) => `${minutes} min ${seconds} s`,

  toolbar: {
    reset: "Reset game",
    resume: "Continue",
    review: "Review",
    menu: "Menu",
    back: "Previous turn",
    on: "Next turn",
    out: "End the review",
    modes: { duel: ["Two ", "players"], "time-attack": ["Time ", "attack"] },
  },
  modes: { duel: "Two players", "time-attack": "Time attack", daily: "Today’s deal" },
  levels: { easy: "Easy", normal: "Normal", hard: "Hard", master: "Master" },

  board: {
    name: "Cards",
    down: "face down",
    up: "face up",
    matched: "matched",
    joker: "joker",
    place: (row, column) => `Row ${row}, column ${column}`,
    suits: { S: "spades", H: "hearts", D: "diamonds", C: "clubs" },
    playingCard: (suit, rank) => `${rank} of ${suit}`,
    picture: (name) => name,
  },

  status: {
    player: (seat) => `Player ${seat}`,
    computer: (level, seat) => `${level} CPU ${seat}`.trim(),
    turn: (name) => `${name}’s turn`,
    wins: (name) => `${name} wins!`,
    jointWin: (names) => `${new Intl.ListFormat("en").format(names)} win!`,
    draw: "It’s a draw!",
    ready: "Turn a card to start",
    pairsLeft: (count) => `${pairs(count)} to go`,
    daily: (date) => `Daily ${date}`,
    repeat: "Replay, not recorded",
    cleared: "Cleared!",
    timeUp: "Time’s up",
    dismiss: "Tap to continue",
    pairs: "Pairs",
    clock: "Time left",
    turns: "Turns",
  },

  speech: {
    dealt: "The cards are dealt",
    resumed: "Continuing your game",
    offer: "You have an unfinished game. Choose Continue to go back to it",
    pair: "A pair",
    miss: "No match",
    dismiss: "Press Enter or tap to continue",
    turnedDown: "Cards turned down",
    clock: (seconds) => `${seconds} seconds left`,
  },

  menu: {
    saved: "Unfinished games",
    unreadable: "Unreadable save",
    computer: "Play the computer",
    games: "More ways to play",
    last: "Play with the last settings",
    setup: "Choose players and cards",
    setupHint: "One to four players, with pictures for little ones",
    dailyHint: "A daily time attack, with the same cards for everyone",
    sound: "Sound",
  },

  setup: {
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
  },

  result: {
    cleared: "All matched!",
    timeUp: "Game over",
    again: "Play again",
    time: "Time",
    found: "Pairs found",
    best: (time) => `Your best: ${time}`,
    newBest: "A new best time!",
    firstClear: "Your first clear!",
    noBest: "A deal opened by number sets no best.",
    notFirst: "Only the day’s first attempt is recorded.",
  },

  review: {
    thinking: "Working out the chances…",
    player: "Player",
    lucky: "Lucky",
    slips: "Slips",
    luckyKey: "Lucky: a pair whose second card you had never seen.",
    slipKey: "Slip: you missed a match that you had already seen.",
    onBoard: "Step through on the board",
    list: "Every turn",
    chart: "Chance to win, assuming perfect play",
    chartLabel: "A chart of the chance to win. “Every turn” has its figures.",
    ahead: (name) => `${name} ahead`,
    dashed: " (dashed)",
    turnOf: (turn, turns) => `Turn ${turn} of ${turns}`,
    verdicts: {
      pair: "Pair",
      lucky: "Lucky pair",
      miss: "Miss",
      slip: "Slip",
      declined: "Rightly declined",
    },
    turn: (turn) => `Turn ${turn}`,
    par: (turns, par) => `${turns} played. Par, the average with a perfect memory, is ${par}.`,
    chance: (name, percent) => `${name}’s chance: ${percent}%`,
    overlooked: (card) => `The match: ${card}`,
  },

  records: {
    title: "Records",
    none: "No records yet. Finish a game and it will appear here.",
    games: "Games",
    clears: "Cleared",
    bestTime: "Best time",
    fewestTurns: "Fewest turns",
    tally: "Results",
    begun: "Not finished",
    score: (won, lost, drawn) => `${won} won, ${lost} lost${drawn ? `, ${drawn} drawn` : ""}`,
    trend: (measure, games) => `${measure}, last ${games} games`,
    export: "Export to a file",
    import: "Import a file",
    imported: (count) =>
      count ? `Added ${counted("result")(count)}.` : "Nothing new in that file.",
    noRoom: "There is no room to store these results, so none was added.",
    errors: {
      "wrong-file": "That is not a records file from this game.",
      damaged: "The file is damaged or has been altered.",
      "newer-version": "The file is from a newer version. Reload the page and try again.",
      "too-large": "The file is too large (the limit is 20 MB, or 50,000 results).",
    },
  },

  share: {
    action: "Share",
    invitation: "Try the same deal",
    copied: "Link copied.",
    copyThis: "Copy this and send it.",
  },

  rules: {
    title: "Rules",
    sections: [
      [
        "The game",
        "Turn up two cards. The same number is a pair: you keep it and go again. After a miss it is the next player’s turn. A joker pairs only with the other joker. Most pairs wins.",
      ],
      [
        "Other cards",
        "Pictures and letters pair with their twins. With “Number and colour”, red pairs with red and black with black.",
      ],
      [
        "Time attack",
        "Find the 12 pairs of letters A to L in 60 seconds. The clock starts at your first card, and stops while the menu or another app is open.",
      ],
      [
        "Today’s deal",
        "A time attack that is the same for everyone today. Your first attempt is recorded.",
      ],
      [
        "The computer",
        "It knows only the cards that have been shown. The Master forgets nothing, and sometimes leaves a pair on purpose in order to win.",
      ],
      ["Keyboard", "Move with the arrows, Home and End. Turn a card with Enter or Space."],
    ],
  },

  notices: {
    notSaving: "This browser is not saving. You can play, but games and records will not be kept.",
    fallback: " Here is the standard game instead.",
    problems: {
      "bad-argument": badValue,
      "bad-value": badValue,
      "given-twice": (name) => `This link gives “${name}” twice, with different values.`,
      "needs-playing-cards": (name) => `That value of “${name}” in this link needs playing cards.`,
      "needs-one-seat": (name) => `That value of “${name}” in this link is for one player only.`,
      "fixed-by-daily": (name) => `“${name}” in this link cannot be changed together with “daily”.`,
      "too-long": () => "This link is too long.",
    },
    saves: {
      "bad-argument": damagedSave,
      "not-a-save": damagedSave,
      damaged: damagedSave,
      illegal: "The saved game holds a move against the rules and cannot be continued.",
      "newer-version": "That game was saved by a newer version. Reload the page.",
      "too-large": "The saved game is too large to continue.",
      gone: "That game has been continued in another tab, or is already over.",
    },
  },
};

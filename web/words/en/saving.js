const damaged = "The saved game is damaged and cannot be continued.";

/** @type {typeof import("../ja/saving.js").saving} */
export const saving = {
  incomplete: "The page did not finish loading. Reload it; you can continue your game afterwards.",
  attemptWaits: "Your try is unfinished",
  notSaving: "This browser is not saving. The page keeps trying for as long as it is open.",
  behind: "Not saved",
  unread: "What is saved cannot be read just now. It has not been deleted.",
  failed: "That did not work. Reload the page, or try a newer browser.",
  practice: "Practice",
  unrecorded: {
    repeat: "Replay, not recorded",
    future: "not recorded",
    retry: "Retry, not recorded",
  },
  nobodys: "No player chosen",
  elsewhere: "This game is continuing in another tab.",
  takeBack: "Continue here",
  errors: {
    "bad-argument": damaged,
    "not-a-save": damaged,
    damaged,
    illegal: "The saved game holds a move against the rules and cannot be continued.",
    "newer-version": "That game was saved by a newer version. Reload the page.",
    "too-large": "The saved game is too large to continue.",
    gone: "That game has ended in another tab.",
  },
};

/** @type {typeof import("../ja/race.js").race} */
export const race = {
  invitation: "Race me on the same deal",
  friend: "Friend",
  outcomes: { won: "You win the race!", lost: "Your friend wins", drawn: "A dead heat!" },
  sendBack: "Send yours back",
  watch: "Watch their game",
  watching: "Your friend’s game",
  back: "Back",
  errors: {
    damaged: "The link was cut short or altered, so your friend’s game is missing.",
    "other-deal": "Your friend’s game in this link is of another deal.",
    "newer-version": "Your friend’s game comes from a newer version. Try reloading.",
    "cannot-race": "Only a game for one can race your friend’s.",
  },
  alone: " You can play the deal without the race.",
};

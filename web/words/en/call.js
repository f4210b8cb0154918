/** @type {typeof import("../ja/call.js").call} */
export const call = {
  title: "On a video call",
  ways: {
    video: { title: "On a video call", detail: "Call out numbers, and both turn the same cards" },
    another: { title: "Start another video call", detail: "Choose cards, and send a new link" },
    same: {
      title: "Send this game’s link",
      detail: "If your partner is out of step, or not in yet",
    },
  },
  aboutRelay:
    "With a relay (an MQTT broker over WebSocket) this page also offers rooms, where each pick shows on every device.",

  steps: {
    send: "Send this link to your partner on the call.",
    start: "Both of you press Start.",
    play: "Take turns to call out card numbers. Both of you tap each card that is called.",
    compare: "While you both have the same picture below the cards, you are in step.",
  },
  link: "The link for your partner",
  send: "Send",
  message: "Let’s play Concentration on our video call",
  sendAgain: "The link has changed. Send it again.",
  unfitting: (title) => `“${title}” does not fit in a link, so these are picture cards instead.`,
  start: "Start",
  goOn: "Back to the game",

  invited: "Your partner has the same cards, in the same places.",
  senderBegins: "Whoever sent the link goes first.",
  sentIt: "I sent it",
  damaged: "This video call’s link has been cut short. Ask for it again.",

  prompts: {
    own: "Your call. Say a number, and tap it.",
    theirs: "Their call. Tap the number you hear.",
    miss: "No match. Both seen? Tap a card to go on.",
    over: "To go on, both press Play again.",
  },
  picture: "Picture to compare: ",
  takeBack: "Take back",
  takenBack: "One card taken back",
  game: (number) => `Game ${number}`,

  outOfStep: {
    offer: "Out of step?",
    title: "If your pictures differ",
    compare: "The picture changes with each card. If yours are the same, you are in step.",
    takeBack: "Whoever tapped a wrong card can press Take back.",
    send: "If you are lost, one of you sends this link, and the other opens it.",
    message: "Open this to catch up with my game",
  },
  catchUp: {
    title: "Catch up",
    question: "Set this game to where your partner’s was when the link was sent?",
    here: "Your picture",
    inLink: "The link’s picture",
    yes: "Catch up",
    no: "Keep my game",
  },
};

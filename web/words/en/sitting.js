import { counted } from "./counted.js";

/** @type {typeof import("../ja/sitting.js").sitting} */
export const sitting = {
  offer: "As last time",
  last: "Play as last time",
  justRight: "Just right CPU",
  evensUp: "Evened up",
  tally: (wins) => `Wins: ${wins.join(" – ")}`,
  wins: (name, count) => `${name}: ${counted("win")(count)}`,

  change: (name, rule) => `To keep it close, there is one change for ${name}: ${rule}.`,
  tries: (before, now) => `${now} ${now === 1 ? "try" : "tries"} per turn, instead of ${before}`,
  again: { yes: "a pair earns another go", no: "a pair ends the turn" },

  promoted: (name, rank) => `${name} moved up to ${rank}!`,
  nextOpponent: (rank) => `Your next opponent is ${rank}.`,

  rules: {
    title: "Handicaps",
    text: "Any handicap shows beside that player’s name all the time. A player with hearts carries on until they have missed that many times. A player marked “Pair ends turn” gets no extra go after a pair. “Even it up for us” chooses by each person’s age and by how well they have remembered so far. It keeps its rules while games are close. Otherwise it changes one at a time, and says so before you start. The first move passes round.",
  },
};

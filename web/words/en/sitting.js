import { counted } from "./counted.js";

/** @type {typeof import("../ja/sitting.js").sitting} */
export const sitting = {
  offer: "As last time",
  last: "Play as last time",
  justRight: "Computer (just right)",
  evensUp: "Evened up",
  tally: (wins) => `Wins: ${wins.join(" – ")}`,
  wins: (name, count) => `${name}: ${counted("win")(count)}`,

  change: (name, rule) => `To keep it close, there is one change for ${name}: ${rule}.`,
  tries: (before, now) => `${now} ${now === 1 ? "try" : "tries"} per turn, instead of ${before}`,
  again: { yes: "a pair earns another go", no: "a pair ends the turn" },
};

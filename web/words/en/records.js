import { counted } from "./counted.js";

/** @type {typeof import("../ja/records.js").records} */
export const records = {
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
  imported: (count) => (count ? `Added ${counted("result")(count)}.` : "Nothing new in that file."),
  noRoom: "There is no room to store these results, so none was added.",
  errors: {
    "wrong-file": "That is not a records file from this game.",
    damaged: "The file is damaged or has been altered.",
    "newer-version": "The file is from a newer version. Reload the page and try again.",
    "too-large": "The file is too large (the limit is 20 MB, or 50,000 results).",
  },
};

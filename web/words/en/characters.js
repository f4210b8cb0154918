/** @type {typeof import("../ja/characters.js").characters} */
export const characters = {
  choose: "Choose an animal",
  away: "Away",
  kindWords: { lost: "Good game! Let’s play again.", "time-up": "Nice try! Next time, for sure." },
};

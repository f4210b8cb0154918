/** @type {typeof import("../ja/characters.js").characters} */
export const characters = {
  animals: {
    cat: "Cat",
    dog: "Dog",
    rabbit: "Rabbit",
    bear: "Bear",
    panda: "Panda",
    frog: "Frog",
    pig: "Pig",
    chick: "Chick",
  },
  animal: "Your animal",
  choose: "Choose an animal",
  away: "Away",
  kindWords: { lost: "Good game! Let’s play again.", "time-up": "Nice try! Next time, for sure." },
};

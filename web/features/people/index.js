import { personNamed } from "./register.js";

export { cleanName, isTooLong, MOST_CHARACTERS } from "./names.js";
export {
  ageOf,
  forget,
  idsOf,
  mergeRegister,
  nameOf,
  personNamed,
  register,
  rename,
  setAge,
  YOU,
} from "./register.js";

/** @typedef {import("./register.js").Age} Age */

/**
 * Who sits in each seat. Null is a computer, someone unnamed among several, or a person's second seat.
 * @param {import("../../engine/engine.js").Player[]} players
 * @param {string[]} typedNames
 */
export function personsOf(players, typedNames) {
  const isAlone = players.filter((player) => player === "human").length === 1;
  return players
    .map((player, seat) => {
      const typed = typedNames[seat]?.trim() ?? "";
      return player === "human" && (typed || isAlone) ? personNamed(typed) : null;
    })
    .map((person, seat, persons) => (persons.indexOf(person) === seat ? person : null));
}

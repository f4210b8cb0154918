// Whose animal is which. Each choice has its time, so that two devices' choices can be merged.
import { preference } from "../../platform/preferences.js";
import { idsOf } from "../people/index.js";
import { isAnimal } from "./animals.js";

/** @import { Animal } from "./animals.js" */
/** @typedef {{ person: string, animal: Animal | null, at: number }} Chosen */

const VERSION = 1;

/**
 * @param {any} value
 * @returns {value is { version: number, choices: Chosen[] }}
 */
const isReadable = (value) =>
  value?.version === VERSION &&
  Array.isArray(value.choices) &&
  value.choices.every(
    (/** @type {any} */ choice) =>
      typeof choice?.person === "string" &&
      Number.isFinite(choice.at) &&
      (choice.animal === null || isAnimal(choice.animal)),
  );

const stored = preference("animals", isReadable, {
  version: VERSION,
  choices: /** @type {Chosen[]} */ ([]),
});

/** Keeps each person's latest, oldest first. @param {Chosen[]} added */
function add(added) {
  const all = [...stored.get().choices, ...added].sort((one, other) => one.at - other.at);
  const choices = all.filter(
    ({ person }, index) => index === all.findLastIndex((choice) => choice.person === person),
  );
  stored.set({ version: VERSION, choices });
}

/** Stands in for a person's id, for someone unnamed among several. @param {number} seat */
export const seatKey = (seat) => `seat:${seat + 1}`;

/** @param {string} person */
export function animalOf(person) {
  const ids = idsOf(person);
  return stored.get().choices.findLast((choice) => ids.includes(choice.person))?.animal ?? null;
}

/**
 * @param {string} person
 * @param {Animal | null} animal
 */
export function keepAnimal(person, animal) {
  // Later than any other, even one from a device whose clock is ahead.
  const at = Math.max(Date.now(), (stored.get().choices.at(-1)?.at ?? 0) + 1);
  add([{ person, animal, at }]);
}

/** @param {string} person */
export function forgetPerson(person) {
  if (stored.get().choices.some((choice) => choice.person === person)) keepAnimal(person, null);
}

/** @type {import("../../table/index.js").Hooks["backup"]} */
export const backup = {
  key: "animals",
  write: async () => stored.get(),
  async merge(data) {
    if (!isReadable(data)) throw new TypeError("The animals cannot be read.");
    if (data.choices.length > 0) add(data.choices);
  },
};

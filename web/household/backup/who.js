// Which of a backup's people are people of this device.
import { rowsIn } from "../contents.js";
import { people } from "../people.js";
import { results } from "../results/collections.js";

/** @import { Person } from "../people.js" */
/** @import { Contents } from "../store/store.js" */

/** Someone in the file, and those here who may be the same. @typedef {{ person: Person, candidates: Person[] }} Doubt */

/** @param {Contents} contents @returns {Person[]} */
const peopleIn = (contents) => [...rowsIn(contents, people).values()].map(({ value }) => value);

/** @param {Person} person */
const idsOf = ({ id, formerIds = [] }) => [id, ...formerIds];

/** Who here sat in the same seat of the same game as each of the file's people. @param {Contents} here @param {Contents} file */
function bySeats(here, file) {
  /** @type {Map<string, string>} */
  const same = new Map();
  const own = rowsIn(here, results);
  for (const [id, { value }] of rowsIn(file, results)) {
    for (const [seat, { person }] of (value.seats ?? []).entries()) {
      const sitter = own.get(id)?.value.seats?.[seat]?.person;
      if (person && sitter) same.set(person, sitter);
    }
  }
  return same;
}

/** @param {string} name */
const plain = (name) => name.normalize("NFKC").toLowerCase().replace(/\s/g, "");

/** @param {Person} one @param {Person} other */
function couldBeOne(one, other) {
  if (one.name || other.name) return plain(one.name) === plain(other.name);
  return one.animal === other.animal;
}

/** @param {Person} one @param {Person} other */
const haveTwoNames = (one, other) => one.name && other.name && !couldBeOne(one, other);

/**
 * A likeness of names decides nothing: it makes a question. So does a seat that has two names, since
 * earlier releases took whoever played unnamed, on any device, for one person.
 * @param {Contents} here
 * @param {Contents} file
 * @returns {{ known: Map<string, string>, doubts: Doubt[] }} `known` gives the id here for one in the file.
 */
export function whoIsWho(here, file) {
  const [own, seated] = [peopleIn(here), bySeats(here, file)];
  /** @type {Map<string, string>} */
  const known = new Map();
  /** @type {(one: Person, person: Person) => boolean} */
  const satAs = (one, person) => one.id === seated.get(person.id);
  for (const person of peopleIn(file)) {
    const match =
      own.find(({ id }) => id === person.id) ??
      own.find((one) => idsOf(one).some((id) => idsOf(person).includes(id))) ??
      own.find((one) => satAs(one, person) && !haveTwoNames(one, person));
    if (match) known.set(person.id, match.id);
  }
  const unclaimed = own.filter(({ id }) => ![...known.values()].includes(id));
  // One person on an old phone and a new one, who has given her name on only one of them.
  const both = [...own, ...peopleIn(file)];
  const mayHaveMoved = both.length === 2 && both.some(({ name, animal }) => !name && !animal);
  const doubts = peopleIn(file)
    .filter(({ id }) => !known.has(id))
    .map((person) => ({
      person,
      candidates: unclaimed.filter(
        (one) => mayHaveMoved || satAs(one, person) || couldBeOne(one, person),
      ),
    }))
    .filter(({ candidates }) => candidates.length > 0);
  return { known, doubts };
}

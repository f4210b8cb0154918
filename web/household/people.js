// The people of this device. Whatever is someone's holds their id, so a name is stored only here.
import { newId, timeOfId } from "../platform/ids.js";
import { isText, isTextList, oneOf, optional, shaped } from "../platform/shapes.js";
import { words } from "../words/language.js";
import { isolated } from "../words/phrases.js";
import { LocalCollection } from "./store/local-collection.js";
import { stampAfter } from "./store/rows.js";

/** Their ids are stored, and sent between devices. */
export const ANIMALS = /** @type {const} */ ([
  "cat",
  "dog",
  "rabbit",
  "bear",
  "panda",
  "frog",
  "pig",
  "chick",
]);
export const AGES = /** @type {const} */ (["small-child", "child", "adult"]);

/** @typedef {(typeof ANIMALS)[number]} Animal */
/** @typedef {(typeof AGES)[number]} Age */

/**
 * @typedef {object} Person
 * @property {string} id
 * @property {string} name It may be empty.
 * @property {Animal | null} animal
 * @property {Age | null} age
 * @property {string[]} [formerIds] Of those merged into them, by which a backup may know them.
 */

/** @param {unknown} value @returns {value is Animal} */
export const isAnimal = (value) => oneOf(ANIMALS)(value);

/**
 * Two records of one person. What the second leaves open, the first fills in.
 * @param {Person} one
 * @param {Person} kept
 * @returns {Person}
 */
export function blended(one, kept) {
  const ids = new Set([one.id, ...(one.formerIds ?? []), ...(kept.formerIds ?? [])]);
  ids.delete(kept.id);
  return {
    id: kept.id,
    name: kept.name || one.name,
    animal: kept.animal ?? one.animal,
    age: kept.age ?? one.age,
    ...(ids.size > 0 && { formerIds: [...ids].sort() }),
  };
}

/** @type {LocalCollection<Person>} */
export const people = new LocalCollection({
  name: "person",
  keyOf: ({ id }) => id,
  isValid: shaped({
    id: isText,
    name: isText,
    animal: optional(isAnimal),
    age: optional(oneOf(AGES)),
    formerIds: optional(isTextList),
  }),
  merge: blended,
  withPeople(person, heirOf) {
    const id = heirOf(person.id);
    return id === null ? undefined : blended(person, { ...person, id });
  },
});

/** In the order that they came, so that each face keeps its place. */
export const everyone = () =>
  people
    .all()
    .sort((one, other) => timeOfId(one.id) - timeOfId(other.id) || (one.id < other.id ? -1 : 1));

/** Whether it has to ask who is playing. A small child never has a device to herself. */
export function isDeviceShared() {
  const [first, second] = everyone();
  return Boolean(second) || first?.age === "small-child";
}

/** Those that nobody of this device has. */
export function freeAnimals() {
  const taken = people.all().map(({ animal }) => animal);
  return ANIMALS.filter((animal) => !taken.includes(animal));
}

/** Who has each id now, after any merging. @param {Person[]} all @returns {(id: string) => string | null} */
export const heirAmong = (all) => (id) =>
  all.find((person) => person.id === id || person.formerIds?.includes(id))?.id ?? null;

/** @param {Partial<Omit<Person, "id">>} [known] */
export function addPerson(known) {
  const lastCame = timeOfId(everyone().at(-1)?.id ?? "");
  /** @type {Person} */
  const person = { id: newId(stampAfter(lastCame)), name: "", animal: null, age: null, ...known };
  people.put(person);
  return person;
}

/**
 * @param {string} id
 * @param {Partial<Omit<Person, "id">>} changes
 */
export const changePerson = (id, changes) =>
  people.update(id, (person) => person && { ...person, ...changes });

/** Someone with no name is called by their animal. Empty if they have neither. @param {{ name?: string, animal?: Animal | null }} who */
export const givenName = ({ name, animal }) => name || (animal ? words.animals[animal] : "");

/** As it is shown. @param {Pick<Person, "name" | "animal">} person */
export const shownName = (person) => isolated(givenName(person)) || words.status.you;

/** @param {string} id */
export const nameOf = (id) => shownName(people.get(id) ?? { name: "", animal: null });

/** Whom a name that is being typed calls up, for the screen to show. @param {string} name */
export const personCalled = (name) =>
  everyone().find((person) => (givenName(person) || words.status.you) === name);

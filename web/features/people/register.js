// Who is who. A person's id is the name that they first played under, so only those who have been
// renamed or have given an age need an entry. Ids that have come to share a name are one person.
import { preference } from "../../platform/preferences.js";
import { isCount } from "../../platform/shapes.js";

/** @typedef {"small-child" | "child" | "adult"} Age */
/** @typedef {{ id: string, name: string, age?: Age | null, at: number }} Entry `at` is its last change. */

/** Whoever plays unnamed, with no other person at the table. */
export const YOU = "";
const NAMES_OF_YOU = ["あなた", "You"];
const AGES = [undefined, null, "small-child", "child", "adult"];
/** Sets a newcomer's id apart from that of someone who has given the name up. No name holds one. */
const NAMESAKE = "\n";

/** @param {any} value @returns {value is Entry[]} */
const isRegister = (value) =>
  Array.isArray(value) &&
  value.every(
    (entry) =>
      typeof entry?.id === "string" &&
      typeof entry.name === "string" &&
      AGES.includes(entry.age) &&
      isCount(entry.at),
  );

export const register = preference("people", isRegister, /** @type {Entry[]} */ ([]));

/** @param {string} id */
const entryOf = (id) => register.get().find((entry) => entry.id === id);

/** Empty for whoever has only played unnamed. @param {string} id */
export const nameOf = (id) => entryOf(id)?.name ?? id.trim();

/** Those with an entry, and last the id that the name has by itself. @param {string} name */
function idsNamed(name) {
  const entries = register.get();
  let own = name;
  while (entries.some(({ id }) => id === own)) own += NAMESAKE;
  return [...entries.filter((entry) => entry.name === name).map(({ id }) => id), own];
}

/** It creates nobody, so it may be asked while a name is being typed. @param {string} typed */
export function personNamed(typed) {
  const name = typed.normalize("NFC").trim();
  return idsNamed(name === "" || NAMES_OF_YOU.includes(name) ? nameOf(YOU) : name)[0];
}

/** Every id under which something of this person's may be stored. The first is the one to use. @param {string} id */
export const idsOf = (id) => [...new Set([...idsNamed(nameOf(id)), id])];

/**
 * @param {string[]} ids
 * @param {Partial<Entry>} change
 */
function amend(ids, change) {
  const entries = new Map(register.get().map((entry) => [entry.id, entry]));
  for (const id of ids) {
    entries.set(id, { id, name: nameOf(id), ...entries.get(id), ...change, at: Date.now() });
  }
  register.set([...entries.values()]);
}

/**
 * With a name that someone else has, the two become one person.
 * @param {string} id
 * @param {string} name
 */
export function rename(id, name) {
  const ids = idsOf(id);
  const spare = ids.length > 1 && ids.at(-1)?.endsWith(NAMESAKE) ? ids.at(-1) : undefined;
  amend(
    ids.filter((one) => one === id || one !== spare),
    { name: NAMES_OF_YOU.includes(name) ? nameOf(YOU) : name },
  );
}

/** @param {string} id */
export function forget(id) {
  const ids = idsOf(id);
  register.set(register.get().filter((entry) => !ids.includes(entry.id)));
}

/** @param {string} id */
export const ageOf = (id) =>
  idsOf(id)
    .map((one) => entryOf(one)?.age)
    .find(Boolean) ?? null;

/**
 * @param {string} id
 * @param {Age | null} age
 */
export const setAge = (id, age) =>
  amend(
    idsOf(id).filter((one) => one === id || entryOf(one)),
    { age },
  );

/** Takes in another device's register. The later change to a person stands. @param {unknown} other */
export function mergeRegister(other) {
  if (!isRegister(other)) return;
  const entries = new Map(register.get().map((entry) => [entry.id, entry]));
  for (const { id, name, age, at } of other) {
    if (at > (entries.get(id)?.at ?? -1)) entries.set(id, { id, name, age, at });
  }
  register.set([...entries.values()]);
}

// Reading a teacher's classes and assignments. A read that fails rejects.
import { assignments, classes, entries } from "../../../household/classes/index.js";
import { payloadOf } from "../../../household/decks/index.js";
import { hardWordsOf, registrarOf } from "./register.js";

/** @import { Assignment, Class } from "../../../household/classes/index.js" */

/** Where an assignment is until it has a class. It never has a list. @type {Class} */
export const NO_CLASS = { id: "", name: "", pupils: [], spellings: {} };

/** @param {string} id */
export const entriesOf = (id) => entries.all(`${id}/`);

/** Each with its assignments, the latest first. */
export async function readClasses() {
  const [stored, all] = await Promise.all([classes.all(), assignments.all()]);
  all.sort((one, other) => other.at - one.at);
  /** @param {Assignment} assignment */
  const classOf = ({ classId }) => stored.find(({ id }) => id === classId) ?? NO_CLASS;
  const order = new Intl.Collator("ja", { numeric: true });
  return [...stored.toSorted((one, other) => order.compare(one.name, other.name)), NO_CLASS]
    .map((schoolClass) => ({ schoolClass, set: all.filter((one) => classOf(one) === schoolClass) }))
    .filter(({ schoolClass, set }) => schoolClass !== NO_CLASS || set.length > 0);
}

/** @param {Class} schoolClass @param {Assignment[]} set */
function columnsOf(schoolClass, set) {
  const registerOf = registrarOf(schoolClass);
  return Promise.all(
    set.map(async (assignment) => ({
      assignment,
      register: registerOf(await entriesOf(assignment.keys.id)),
    })),
  );
}

/** Every class, with the registers of its latest assignments. @param {number} most */
export async function readLatest(most) {
  const all = (await readClasses()).map(async ({ schoolClass, set }) => ({
    schoolClass,
    set,
    latest: await columnsOf(schoolClass, set.slice(0, most)),
  }));
  return Promise.all(all);
}

/** With the register of each assignment, the oldest first. Null once it is deleted. @param {string} id */
export async function readClass(id) {
  const found = (await readClasses()).find(({ schoolClass }) => schoolClass.id === id);
  if (!found) return null;
  const { schoolClass, set } = found;
  return { schoolClass, columns: await columnsOf(schoolClass, set.toReversed()) };
}

/** All that one assignment's table shows. Null once it is deleted. @param {string} id */
export async function readBook(id) {
  const [assignment, handedIn] = await Promise.all([assignments.get(id), entriesOf(id)]);
  if (!assignment) return null;
  const schoolClass = (await classes.get(assignment.classId)) ?? NO_CLASS;
  const register = registrarOf(schoolClass)(handedIn);
  const payload = await payloadOf(assignment.deck);
  return { assignment, payload, schoolClass, register, hard: hardWordsOf(register) };
}

/** @typedef {NonNullable<Awaited<ReturnType<typeof readBook>>>} Book */
/** @typedef {NonNullable<Awaited<ReturnType<typeof readClass>>>} ClassBook */

// What a teacher may change. Each change is made to what is stored then, and not to a screen's copy.
import {
  assignments,
  classes,
  entries,
  keyOfEntry,
  withNumberAnywhere,
} from "../../../household/classes/index.js";
import { newId } from "../../../platform/ids.js";
import { entriesOf, readClass } from "./books.js";
import { allTaken } from "./intake.js";
import { tellPupils } from "./post.js";
import { registrarOf, spellingOf } from "./register.js";
import { revised, withEdits } from "./revision.js";

/** @import { Assignment, Class, Entry, Listed, Pupil } from "../../../household/classes/index.js" */
/** @import { Book } from "./books.js" */

/** @param {string} id @param {(stored: Class) => Partial<Class>} change */
export const changeClass = (id, change) =>
  classes.update(id, (stored) => stored && { ...stored, ...change(stored) });

/** @param {string} id @param {(stored: Assignment) => Partial<Assignment>} change */
export const changeAssignment = (id, change) =>
  assignments.update(id, (stored) => stored && { ...stored, ...change(stored) });

/** @param {Entry} entry @param {Partial<Entry>} changes */
const changeEntry = (entry, changes) =>
  entries.update(keyOfEntry(entry), (stored) =>
    stored?.marks.length ? { ...stored, ...changes } : stored,
  );

/** @param {string} name @param {Listed[]} listed */
export function addClass(name, listed) {
  const id = newId();
  classes.put({ id, name, pupils: revised([], listed), spellings: {} });
  return id;
}

/**
 * A mark stays with its pupil, though her number passes to another.
 * @param {string} id
 * @param {Pupil[]} before The list that she edited.
 * @param {Listed[]} listed
 */
export async function reviseList(id, before, listed) {
  const book = await readClass(id);
  if (!book) return;
  const { schoolClass, columns } = book;
  const edited = revised(before, listed);
  const pupils = withEdits(schoolClass.pupils, before, edited);
  const registerOf = registrarOf({ ...schoolClass, pupils });
  const settling = columns.flatMap(({ register: { lines } }) => {
    const handedIn = lines.flatMap((line) => line.entries);
    // Between a list and none, what was settled means nothing.
    if (schoolClass.pupils.length === 0 || pupils.length === 0)
      return handedIn.map((entry) => entry.owner && changeEntry(entry, { owner: undefined }));
    const after = new Map(registerOf(handedIn).lines.map((line) => [line.pupil.id, line.entries]));
    return lines.flatMap(({ pupil, entries: own }) =>
      own
        .filter((entry) => !after.get(pupil.id)?.includes(entry))
        .map((entry) => changeEntry(entry, { owner: pupil.id })),
    );
  });
  await Promise.all(settling);
  await changeClass(id, (stored) => {
    const kept = withEdits(stored.pupils, before, edited);
    const isListed = (/** @type {string[]} */ [, owner]) => kept.some((one) => one.id === owner);
    const spellings = Object.fromEntries(Object.entries(stored.spellings).filter(isListed));
    return { pupils: kept, spellings };
  });
}

/**
 * Gives an entry to a pupil, beside any that she has.
 * @param {Book} book
 * @param {Entry} entry
 * @param {string} owner
 */
export function giveTo({ schoolClass, register }, entry, owner) {
  const spelling = spellingOf(entry.name);
  const own = register.lines.find(({ pupil }) => pupil.id === owner)?.entries ?? [];
  const isTelling =
    spelling in schoolClass.spellings ||
    register.doubts.some((doubt) => doubt.entry.sender === entry.sender && doubt.isTelling);
  return Promise.all([
    ...[...own, entry].map((one) => changeEntry(one, { owner })),
    isTelling &&
      changeClass(schoolClass.id, ({ spellings }) => ({
        spellings: { ...spellings, [spelling]: owner },
      })),
  ]);
}

/**
 * Gives an entry a line of its own: on the class list, if there is one.
 * @param {Book} book
 * @param {Entry} entry
 */
export function giveToNewPupil({ schoolClass, register }, entry) {
  const owner = newId();
  if (schoolClass.pupils.length === 0) return changeEntry(entry, { owner });
  // The others were told apart without her, and would be in doubt beside a namesake.
  const settled = register.lines.flatMap(({ pupil, entries: own }) =>
    own.map((one) => one.sender !== entry.sender && changeEntry(one, { owner: pupil.id })),
  );
  const { number, name } = withNumberAnywhere(entry.name);
  const isNumbered = schoolClass.pupils.some((pupil) => pupil.number);
  const isFree = isNumbered && !schoolClass.pupils.some((pupil) => pupil.number === number);
  const pupil = { id: owner, number: isFree ? number : "", name: name || entry.name, reading: "" };
  return Promise.all([
    ...settled,
    changeClass(schoolClass.id, ({ pupils }) => ({ pupils: [...pupils, pupil] })),
    changeEntry(entry, { owner }),
  ]);
}

/** In a class with no list. @param {Entry} entry @param {string} name */
export const renameEntry = (entry, name) => changeEntry(entry, { name, owner: undefined });

/** Only the fact of it stays, or the relay's copy would bring it back. @param {Entry} entry */
export const removeEntry = ({ assignment, sender }) =>
  entries.update(
    keyOfEntry({ assignment, sender }),
    (stored) => stored && { assignment, sender, name: "", at: 0, tries: stored.tries, marks: [] },
  );

/** @param {Assignment} assignment @param {string} classId */
export async function moveAssignment({ keys: { id } }, classId) {
  const settled = (await entriesOf(id)).filter(({ owner }) => owner);
  await Promise.all(settled.map((entry) => changeEntry(entry, { owner: undefined })));
  await changeAssignment(id, () => ({ classId }));
}

/** @param {Assignment} assignment @param {boolean} isClosed */
export function setClosed(assignment, isClosed) {
  tellPupils(assignment, isClosed ? "closed" : "open");
  return changeAssignment(assignment.keys.id, () => ({ isClosed }));
}

/** From this device alone. Gives those who had handed in. @param {string} id */
export async function forgetAssignment(id) {
  /** @param {Entry[]} found */
  const removeAll = (found) => Promise.all(found.map((entry) => entries.remove(keyOfEntry(entry))));
  const handedIn = await entriesOf(id);
  await Promise.all([removeAll(handedIn), assignments.remove(id)]);
  // One may have been half taken in.
  await allTaken();
  await removeAll(await entriesOf(id));
  return handedIn.map(({ sender }) => sender);
}

/** @param {Assignment} assignment */
export const deleteAssignment = async (assignment) =>
  tellPupils(assignment, "deleted", await forgetAssignment(assignment.keys.id));

/** With its assignments. @param {string} id */
export async function deleteClass(id) {
  const set = (await assignments.all()).filter(({ classId }) => classId === id);
  for (const assignment of set) await deleteAssignment(assignment);
  await classes.remove(id);
}

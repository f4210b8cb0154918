// Whose each entry of an assignment is, and what the engine makes of each pupil's marks.
import { Engine } from "../../../engine/index.js";
import { plain, withNumberAnywhere } from "../../../household/classes/index.js";
import { matcherOf } from "./matching.js";

/** @import { Class, Entry, NumberedMark, Pupil } from "../../../household/classes/index.js" */

/** @typedef {{ first: NumberedMark, best: NumberedMark, tries: number }} Result */

/** A pupil, with what she has handed in from any device. @typedef {{ pupil: Pupil, entries: Entry[] }} Line */

/**
 * An entry that waits for the teacher's word.
 * @typedef {object} Doubt
 * @property {Entry} entry
 * @property {Pupil[]} likely
 * @property {boolean} [isSecond] The one likely pupil has another entry already.
 * @property {boolean} [isTelling] Her answer will hold for whoever types the same.
 */

/** @typedef {{ lines: Line[], doubts: Doubt[] }} Register */

const BY_NAME = new Intl.Collator("ja", { numeric: true });

/** @param {Pupil} one @param {Pupil} other */
export const byName = (one, other) => BY_NAME.compare(one.name, other.name);

/** @param {string} typed */
export const spellingOf = (typed) => plain(typed) || typed;

/** In a class with no list, a pupil is whoever types one name. @param {Entry} entry @returns {Pupil} */
const selfNamed = ({ name, owner }) => ({
  id: owner ?? `named ${spellingOf(name)}`,
  number: "",
  name,
  reading: "",
});

/** @param {Class} schoolClass @returns {(entry: Entry) => Omit<Doubt, "entry"> & { sure?: Pupil }} */
function finderFor({ pupils, spellings }) {
  if (pupils.length === 0) return (entry) => ({ sure: selfNamed(entry), likely: [] });
  const match = matcherOf(pupils);
  const byId = new Map(pupils.map((pupil) => [pupil.id, pupil]));
  return ({ name, owner }) => {
    const owning = owner && byId.get(owner);
    if (owning) return { sure: owning, likely: [] };
    const { sure, likely, isShared } = match(name);
    // Its owner has left the list, and her number or her name may now fit another.
    if (owner) return { likely: sure ? [sure] : likely };
    if (sure || isShared || !withNumberAnywhere(name).name) return { sure, likely };
    return { sure: byId.get(spellings[spellingOf(name)]), likely, isTelling: true };
  };
}

/** What the teacher has settled comes first, and then whoever finished first. @param {Entry} one @param {Entry} other */
const byClaim = (one, other) => Number(!one.owner) - Number(!other.owner) || one.at - other.at;

/**
 * It is made once for a class, and serves all its assignments.
 * @param {Class} schoolClass
 * @returns {(entries: Entry[]) => Register}
 */
export function registrarOf(schoolClass) {
  const find = finderFor(schoolClass);
  return (entries) => {
    /** @type {Map<string, Line>} */
    const lines = new Map(schoolClass.pupils.map((pupil) => [pupil.id, { pupil, entries: [] }]));
    /** @type {Doubt[]} */
    const doubts = [];
    for (const entry of entries.filter(({ marks }) => marks.length > 0).sort(byClaim)) {
      const { sure, likely, isTelling } = find(entry);
      const line = sure && (lines.get(sure.id) ?? { pupil: sure, entries: [] });
      if (!line) doubts.push({ entry, likely, isTelling });
      else if (line.entries.length > 0 && entry.owner !== line.pupil.id)
        doubts.push({ entry, likely: [line.pupil], isSecond: true });
      else lines.set(line.pupil.id, { ...line, entries: [...line.entries, entry] });
    }
    const all = [...lines.values()];
    if (schoolClass.pupils.length === 0) all.sort((one, other) => byName(one.pupil, other.pupil));
    return { lines: all, doubts };
  };
}

/** @param {Entry[]} entries One pupil's. @returns {Result | undefined} */
export function resultOf(entries) {
  const result = entries.length > 0 ? Engine.pupilResult(entries) : null;
  const marks = entries.flatMap((entry) => entry.marks);
  return result ? { ...result, first: marks[result.first], best: marks[result.best] } : undefined;
}

/** @param {Register} register */
export const handedIn = ({ lines }) => lines.filter(({ entries }) => entries.length > 0);

/**
 * An entry in doubt counts as somebody's, until it is joined to another.
 * @param {Register} register
 */
export function hardWordsOf(register) {
  const pupils = [
    ...handedIn(register).map(({ entries }) => entries),
    ...register.doubts.map(({ entry }) => [entry]),
  ];
  const firsts = pupils.flatMap((entries) => resultOf(entries)?.first ?? []);
  return Engine.hardWords(firsts).map((word) => ({ ...word, share: word.pupils / firsts.length }));
}

/** @typedef {ReturnType<typeof hardWordsOf>[number]} HardWord */

/** @param {Register} register */
export function podiumOf(register) {
  const lines = handedIn(register);
  const firsts = lines.flatMap(({ entries }) => resultOf(entries)?.first ?? []);
  return Engine.podium(firsts).map((place) => lines[place].pupil);
}

// A teacher's device, and pupils who hand in to it.
import { assignmentOf, attemptAt, workOf } from "../../../../scripts/bench/classroom/pupils.js";
import { readBook } from "../../../../web/features/classroom/gradebook/books.js";
import { addClass } from "../../../../web/features/classroom/gradebook/changes.js";
import { takeEnvelope } from "../../../../web/features/classroom/gradebook/intake.js";
import { envelopeOf } from "../../../../web/features/classroom/pupil/hand-in.js";
import { cellsOfText } from "../../../../web/features/decks/lists/plain-cells.js";
import { assignments, labelOf, readRoster } from "../../../../web/household/classes/index.js";
import { makeDeck } from "../../../../web/household/decks/index.js";
import { loadTopics } from "../../../../web/words/language.js";

export { assignmentOf, attemptAt, workOf };

await loadTopics();

export const deckOf = (count) =>
  makeDeck(
    "Unit 1",
    Array.from({ length: count }, (_, row) => [`word ${row + 1}`, `語 ${row + 1}`]),
  );

export const rosterOf = (text) => readRoster(cellsOfText(text).rows);

export const classOf = (list, name = "5-2") => addClass(name, rosterOf(list).pupils);

/** An assignment of four words, and the ways to hand it in and to look at it. */
export async function setFor(classId, { deck = deckOf(4), ...fields } = {}) {
  const assignment = assignmentOf(deck, { classId, ...fields });
  await assignments.put(assignment);
  const book = () => readBook(assignment.keys.id);
  return {
    assignment,
    book,
    async handIn(name, ...mistakes) {
      const work = workOf(assignment, name, attemptAt(assignment, mistakes));
      await takeEnvelope(envelopeOf(work));
      return work;
    },
    /** What each pupil's entries were handed in as. */
    async credits() {
      const credited = (await book()).register.lines.filter(({ entries }) => entries.length > 0);
      return Object.fromEntries(
        credited.map(({ pupil, entries }) => [
          labelOf(pupil),
          entries.map(({ name }) => name).join(),
        ]),
      );
    },
    /** What each doubtful entry was handed in as, with the pupils who are offered for it. */
    doubts: async () =>
      (await book()).register.doubts.map(({ entry, likely }) => [
        entry.name,
        ...likely.map(labelOf),
      ]),
    /** Answers the first doubt. */
    async settle(change, label) {
      const opened = await book();
      const pupil = opened.register.lines.find((line) => labelOf(line.pupil) === label)?.pupil;
      await change(opened, opened.register.doubts[0].entry, pupil?.id);
    },
  };
}

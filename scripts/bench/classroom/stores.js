// What a teacher's device holds after a term, and a tablet after weeks offline.
import { Engine } from "../../../web/engine/index.js";
import { keysOf } from "../../../web/features/classroom/envelope.js";
import { paperOf } from "../../../web/features/classroom/paper.js";
import { writeBackupFile } from "../../../web/household/backup/file.js";
import {
  assignments,
  classes,
  entries,
  homework,
  tasks,
} from "../../../web/household/classes/index.js";
import { mergeRow } from "../../../web/household/contents.js";
import { assignmentOf, attemptAt, workOf } from "./pupils.js";

/** @import { Deck } from "../../../web/household/decks/index.js" */

export const NAMES = Array.from({ length: 40 }, (_, number) => `Pupil ${number + 1}`);

/**
 * A backup in which every pupil has handed in every assignment, with two mistakes.
 * @param {Deck} deck
 * @param {number} classCount
 * @param {number} each Assignments in a class.
 */
export async function termOf(deck, classCount, each) {
  const contents = new Map();
  /** @type {(collection: { declaration: any }, value: object) => unknown} */
  const keep = ({ declaration }, value) => mergeRow(contents, declaration, { value, changed: 1 });
  const pupils = NAMES.map((name, at) => ({ id: `${at}`, number: `${at + 1}`, name, reading: "" }));
  const sample = assignmentOf(deck);
  const mark = Engine.markAttempt(
    paperOf(sample),
    attemptAt(sample, [
      [1, 2],
      [9, 10],
    ]),
  );
  const senders = NAMES.map(() => keysOf().id);
  let last = "";
  for (let number = 0; number < classCount * each; number++) {
    const classId = `class-${number % classCount}`;
    keep(classes, { id: classId, name: classId, pupils, spellings: {} });
    const assignment = assignmentOf(deck, {
      classId,
      name: `Week ${number}`,
      at: sample.at + number,
    });
    keep(assignments, assignment);
    last = assignment.keys.id;
    for (const [at, name] of NAMES.entries())
      keep(entries, {
        assignment: last,
        sender: senders[at],
        name,
        at,
        tries: 1,
        marks: [{ number: 1, ...mark }],
      });
  }
  return { file: await writeBackupFile(contents), last };
}

/**
 * localStorage with so many hand-ins waiting, 30 to an assignment.
 * @param {Deck} deck
 * @param {string} relay
 * @param {number} count
 */
export function tabletWith(deck, relay, count) {
  const attempt = attemptAt(assignmentOf(deck));
  const changed = Date.now();
  const rows = Array.from({ length: count / 30 }).flatMap(() => {
    const assignment = assignmentOf(deck, { relay });
    const { keys, terms } = assignment;
    const works = NAMES.slice(0, 30).map((name) => workOf(assignment, name, attempt));
    return [
      tasks.stored(keys.id, { value: { id: keys.id, title: "Kana", terms, deck }, changed }),
      ...works.map((value) => homework.stored(value.keys.id, { value, changed })),
    ];
  });
  return Object.fromEntries(
    rows.map(([key, row]) => [`shinkei-suijaku:${key}`, JSON.stringify(row)]),
  );
}

// Each learner's answers, which were kept under a word's two sides, as the times of three verdicts.
import { Engine } from "../../engine/index.js";
import { isCount, isText, isTextList, listOf, shaped } from "../../platform/shapes.js";
import { keyOfRow } from "../decks/rows.js";
import { wordAnswers } from "../study/answers.js";
import { studyDay, wordRests } from "../study/due.js";

/** @typedef {{ sides: [string, string], answers: Record<keyof typeof MARKS, number[]> }} OldWord */

/** Both cards of a wrong try were "hard", so which was the wrong partner cannot be told. */
const MARKS = /** @type {const} */ ({ known: "paired", hard: "missed", unproven: "left-over" });
const VERDICTS = /** @type {(keyof typeof MARKS)[]} */ (Object.keys(MARKS));

const isHistory = shaped({ person: isText, lineage: isText, words: Array.isArray });
const isTimes = listOf(isCount);
const isWord = shaped({
  sides: isTextList,
  answers: shaped({ known: isTimes, hard: isTimes, unproven: isTimes }),
});

/** @param {OldWord} word */
function answersOf({ answers }) {
  const all = VERDICTS.flatMap((verdict) =>
    answers[verdict].map((time) => Engine.wordAnswer(studyDay(time), MARKS[verdict])),
  );
  return [...new Set(all.filter(isCount))].sort((one, other) => one - other);
}

/** @param {OldWord} word */
const lastTimeOf = ({ answers }) => Math.max(0, ...VERDICTS.flatMap((verdict) => answers[verdict]));

/** @type {import("./conversion.js").Converter} */
export function convertStudy(old, keep, cast) {
  const learners = old.keys.get("learners");
  if (isTextList(learners)) for (const learner of learners.filter(Boolean)) cast.person(learner);

  for (const history of old.values("study/histories").filter(isHistory)) {
    /** @type {OldWord[]} */
    const known = history.words.filter(isWord);
    if (known.length === 0) continue;
    const course = { person: cast.person(history.person), lineage: history.lineage };
    const words = Object.fromEntries(known.map((word) => [keyOfRow(word.sides), answersOf(word)]));
    const last = Math.min(Date.now(), Math.max(...known.map(lastTimeOf)));
    keep(wordAnswers, { ...course, words }, last);
    if (course.lineage !== old.keys.get("studied")) continue;
    keep(wordRests, { ...course, day: studyDay(last), restDays: 1 }, last);
  }
}

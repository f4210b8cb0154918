// What simulated learners recall, and how long an exam takes them.
import { FORGETTING } from "./learners.js";
import { Learner, recalledAfter, sitExam } from "./simulation.js";

/** @import { Row } from "../lab.js" */

const WORDS = 300;
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const COURSE = { days: 30, rounds: 5 };
const EXAM_IN = 21;

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** @returns {Promise<Row[]>} */
export async function simulatedRows() {
  const { Engine } = await import("../../lib/engine.js");
  return Object.entries(FORGETTING).flatMap(([name, { kind, target }]) => {
    const [scheduled, random] = [true, false].map((isScheduled) =>
      mean(
        SEEDS.map((seed) => new Learner(Engine, kind, { words: WORDS, seed })).map((learner) =>
          recalledAfter(learner, { ...COURSE, isScheduled }),
        ),
      ),
    );
    const exam = sitExam(new Learner(Engine, kind, { words: WORDS, seed: 1, examIn: EXAM_IN }));
    return /** @type {Row[]} */ ([
      [
        `Simulated recall after ${COURSE.days} days: ${name}`,
        `${(scheduled / random).toFixed(2)} × (${scheduled.toFixed(0)} words against ${random.toFixed(0)})`,
        `≥ ${target} ×`,
        scheduled >= target * random,
      ],
      [
        `Simulated exam in ${EXAM_IN} days: ${name}`,
        `${exam.taken.toFixed(1)} rounds a day (${exam.foretold} foretold), ${exam.recalled.toFixed(0)} words`,
        "",
        true,
      ],
    ]);
  });
}

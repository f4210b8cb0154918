import assert from "node:assert/strict";
import { test } from "node:test";
import { FORGETTING, faultless } from "../../../../scripts/bench/study/learners.js";
import { Learner, roundsToMeetAll } from "../../../../scripts/bench/study/simulation.js";
import { dayOf, memoryOf } from "../../../../web/features/study/memory.js";
import {
  byHardness,
  daysUntilDue,
  nextDayOf,
  nextRound,
  planOf,
  workOf,
} from "../../../../web/features/study/plan.js";
import { Engine } from "../../../wasm/module.js";

const engine = new Engine();
const learnerOf = (kind, words = 300) => new Learner(engine, kind, { words, seed: 1 });
const workLeft = (learner) => workOf(learner.memories, dayOf(learner.now));
const hopeless = () => ({ chance: () => 0, practise() {} });

test("a first day is ten new words, and the next begins with those", () => {
  const learner = learnerOf(faultless);
  assert.equal(learner.study(), 2);
  assert.deepEqual([learner.met.size, workLeft(learner)], [10, { due: 0, fresh: 0 }]);
  learner.sleep();
  assert.deepEqual(workLeft(learner), { due: 10, fresh: 10 });
  learner.study();
  assert.ok(learner.rounds[2].every((row) => row < 10));
});

test("asking for more and never missing meets 300 words within 60 rounds", () => {
  assert.ok(roundsToMeetAll(learnerOf(faultless)) <= 60);
});

test("a month away is a day of five rounds, with no new words", () => {
  const learner = learnerOf(faultless);
  roundsToMeetAll(learner);
  learner.sleep(30);
  assert.deepEqual(workLeft(learner), { due: 30, fresh: 0 });
  assert.equal(learner.study(), 5);
  assert.deepEqual(workLeft(learner), { due: 0, fresh: 0 });
});

test("a missed word comes back within two rounds", () => {
  const learner = learnerOf(FORGETTING["all or none"]);
  const missed = [];
  for (let day = 0; day < 6; day++, learner.sleep()) {
    const [began, first] = [learner.now, learner.rounds.length];
    learner.study();
    const rounds = learner.rounds.slice(first);
    for (const { sides, answers } of learner.words) {
      const row = learner.rows.findIndex(([front]) => front === sides[0]);
      for (const time of answers.hard.filter((time) => time > began)) {
        const round = (time - began) / 60_000;
        missed.push(
          rounds
            .slice(round, round + 2)
            .flat()
            .includes(row),
        );
      }
    }
  }
  assert.ok(missed.length > 20 && missed.every(Boolean));
});

test("somebody who never learns still comes to an end", () => {
  assert.equal(learnerOf(hopeless).study(), 6);
});

test("a small deck that is known waits longer and longer", () => {
  const learner = learnerOf(faultless, 4);
  const waits = [];
  for (let visit = 0; visit < 12; visit++) {
    learner.study();
    waits.push(daysUntilDue(learner.memories, dayOf(learner.now)));
    learner.sleep(waits.at(-1));
  }
  assert.ok(waits[0] === 1 && Math.max(...waits) > 20, `${waits}`);
});

test("a round has no two rows that share a side, and is only as large as its own words allow", () => {
  const memories = Array.from({ length: 20 }, () => undefined);
  const sides = memories.flatMap((_, row) => [100 + row, row === 1 ? 0 : row]);
  const roundWith = (longRow) => {
    const room = (rows) => (rows.includes(longRow) ? 4 : 8);
    return nextRound(memories, { sides, room }, planOf(memories, room, 0), 0).rows;
  };
  assert.deepEqual(roundWith(19), [0, 2, 3, 4, 5, 6, 7, 8]);
  assert.deepEqual(roundWith(2), [0, 2, 3, 4]);
});

test("a word that only came last ranks below any that was missed", () => {
  const memories = [
    { known: [1] },
    { unproven: [1] },
    { hard: [1], known: [2, 3, 4] },
    { hard: [1, 2, 3], known: [4] },
    { hard: [1] },
  ].map((answers) => memoryOf({ known: [], hard: [], unproven: [], ...answers }));
  assert.deepEqual(byHardness(memories), [4, 3, 2, 1, 0]);
});

test("after a perfect first day, every word is listed as due tomorrow", () => {
  const learner = learnerOf(faultless);
  learner.study();
  const days = learner.memories.filter(Boolean).map(nextDayOf);
  assert.deepEqual(days, Array(10).fill(dayOf(learner.now) + 1));
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { simulatedClass } from "../../../../scripts/bench/classroom/pupils.js";
import { sealHandIn } from "../../../../web/features/classroom/envelope.js";
import { isDue, seatIn } from "../../../../web/features/classroom/pupil/seat.js";
import { Gradebook } from "../../../../web/features/classroom/teacher/gradebook.js";
import {
  handedIn,
  inLesson,
  linesOf,
  podiumOf,
} from "../../../../web/features/classroom/teacher/summary.js";
import { Engine } from "../../../wasm/module.js";

const { teacher, paper, attempt, pupil } = simulatedClass(Engine);

test("a lesson counts only its own pupils and attempts, and never names the last to finish", () => {
  const book = new Gradebook(teacher, paper.mark);
  const keys = { 1: pupil().keys, 2: pupil().keys, 3: pupil().keys, 4: pupil().keys };
  const send = (name, seat, ...attempts) =>
    book.take(sealHandIn(keys[name], teacher.id, [name, 0, seat, ...attempts]));
  const present = (id) => inLesson(linesOf(["Mia", "Ren", "Ken"], book.entries), id);
  for (const name of "124") send(name, [], attempt(1));
  assert.deepEqual(present(7), []);
  for (const name of "12") send(name, [7, 2, 0], attempt(1));
  send("3", [7, 1, 0]);
  assert.deepEqual([present(7).length, handedIn(present(7))], [3, []]);
  send("1", [7, 2, 0], attempt(2, [[1, 2]]), attempt(3));
  send("2", [], attempt(2));
  assert.deepEqual(podiumOf(present(7)), ["Ren"]);
  assert.deepEqual(present(8), []);
});

test("a pupil plays once in each lesson, whatever they finished before its start", () => {
  const [waiting, started] = [false, true].map((isStarted) => ({ id: 7, isStarted }));
  const work = (done, seat) => ({ attempts: Array(done), seat });
  assert.deepEqual(seatIn(started, work(1, [6, 1])), [7, 2]);
  assert.deepEqual(seatIn(waiting, work(2, [7, 2])), [7, 3]);
  assert.equal(seatIn(waiting, work(1, [7, 2])), undefined);
  assert.equal(seatIn(started, work(2, [7, 2])), undefined);
  assert.equal(seatIn(started, work(20)), undefined);
  assert.deepEqual(
    [
      isDue(waiting, work(1, [7, 2])),
      isDue(started, work(1, [7, 2])),
      isDue(started, work(2, [7, 2])),
    ],
    [false, true, false],
  );
});

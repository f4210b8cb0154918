// A device that pupils share.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { paperOf } from "../../../../web/features/classroom/paper.js";
import {
  beginWork,
  PICTURES,
  workBehind,
  worksNamed,
} from "../../../../web/features/classroom/pupil/pictures.js";
import {
  clearTask,
  finishAttempt,
  keepTask,
  taskOfLink,
} from "../../../../web/features/classroom/pupil/tasks.js";
import {
  attemptId,
  attemptSeries,
  homework,
  tasks,
  waitingFor,
} from "../../../../web/household/classes/index.js";
import { pictureOf } from "../../../../web/household/decks/index.js";
import { expire } from "../../../../web/household/expiry.js";
import { allSeries, withGame } from "../../../../web/household/series.js";
import { Engine } from "../../../wasm/module.js";
import { browser, DAY_MS, freshBrowser } from "../../simulated-browser.js";
import { assignmentOf, attemptAt, deckOf } from "./support.js";

let task;
beforeEach(async () => {
  await freshBrowser();
  const { keys, terms, deck } = assignmentOf(deckOf(12));
  task = taskOfLink(keys.id, { terms, deck });
  keepTask(task);
});

const guess = (name, pictures) => workBehind(worksNamed(task.id, name), pictures);
const finish = (work, mistakes) =>
  finishAttempt(task, work.keys.id, attemptId(work), attemptAt(task, mistakes));

test("only her own pictures open her work, though another has her name", () => {
  const [mia, other] = [beginWork(task.id, "Mia"), beginWork(task.id, "mia")];
  assert.notDeepEqual(mia.pictures, other.pictures);
  assert.deepEqual(guess("ＭＩＡ", mia.pictures.toReversed()).keys, mia.keys);
  assert.deepEqual(guess("Mia", other.pictures).keys, other.keys);
  beginWork(task.id, "Ren");
  assert.notDeepEqual(guess("Ren", mia.pictures).keys, mia.keys);
  assert.ok(PICTURES.every(pictureOf));
});

test("three wrong guesses shut it for ten minutes, and spoil nothing", () => {
  const mia = beginWork(task.id, "Mia");
  const wrong = PICTURES.filter((picture) => !mia.pictures.includes(picture)).slice(0, 2);
  const answers = [wrong, wrong, wrong, mia.pictures].map((pictures) => guess("Mia", pictures));
  assert.deepEqual(answers, ["wrong", "wrong", "shut", "shut"]);
  browser.now += 10 * 60_000;
  assert.deepEqual(guess("Mia", mia.pictures).keys, mia.keys);
});

test("the engine deals her rounds in turn, counts none that is left, and ends with her attempt", () => {
  const known = { paper: paperOf(task) };
  const expected = attemptAt(task);
  let series = attemptSeries(beginWork(task.id, "Mia"), expected.deal);
  const engine = new Engine();
  const counted = [];
  for (let plan = Engine.next(series, known); !plan.isOver; plan = Engine.next(series, known)) {
    engine.startRows(plan.query, plan.deal, plan.rows);
    assert.equal(engine.conclude(series, known), null);
    const { cards } = engine.view();
    for (const row of plan.rows) {
      for (const side of ["front", "back"]) {
        engine.flip(cards.findIndex(({ number, kind }) => number === row && kind === side));
        engine.advance(2500);
      }
    }
    counted.push(engine.conclude(series, known));
    series = withGame(series, counted.at(-1), `${counted.length}`);
  }
  assert.deepEqual(
    counted.map(({ isRecorded, attempt }) => [isRecorded, attempt]),
    [
      [false, null],
      [false, expected],
    ],
  );
  assert.deepEqual(Engine.next(series, known).attempt, expected);
});

test("an attempt is kept once, and the best is known without her", () => {
  const work = beginWork(task.id, "Mia");
  finish(work, [[1, 2]]);
  finish(work, [[1, 2]]);
  finish(homework.get(work.keys.id));
  const [{ attempts, best }] = waitingFor(task.id);
  assert.deepEqual([attempts.length, best], [2, 1]);
});

test("received work expires, waiting work outlasts the year, and the teacher can clear it", async () => {
  const [received, waiting] = ["Mia", "Ren"].map((name) => beginWork(task.id, name));
  for (const work of [received, waiting]) finish(work);
  homework.amend(received.keys.id, () => ({ received: 1 }));
  for (const days of [0, 31, 330, 2]) {
    browser.now += days * DAY_MS;
    await expire();
  }
  assert.deepEqual(
    homework.all().map(({ name }) => name),
    ["Ren"],
  );
  allSeries.put(attemptSeries(homework.get(waiting.keys.id), 1));
  clearTask(task.id);
  assert.deepEqual([homework.all(), tasks.all(), allSeries.all()], [[], [], []]);
});

// What the page says of a word is true.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Editing } from "../../../../web/features/decks/editor/editing.js";
import { withoutRow } from "../../../../web/features/decks/lists/changes.js";
import { noteAnswers, outlineOf } from "../../../../web/features/study/progress.js";
import { wordPaces } from "../../../../web/household/study/answers.js";
import { studyDay } from "../../../../web/household/study/due.js";
import { loadTopics } from "../../../../web/words/language.js";
import { Engine } from "../../../wasm/module.js";
import { browser, DAY_MS, freshBrowser } from "../../simulated-browser.js";
import { deckWith, Learner, numbered } from "./learner.js";

await loadTopics();
beforeEach(() => freshBrowser());

const sleep = (days = 1) => (browser.now += days * DAY_MS);
const learnerOf = async (rows) => new Learner(await deckWith(rows));

/** Each step is the list's next text, or what to make of the list. */
async function edit({ deck }, ...steps) {
  const editing = await Editing.open("tab", { edit: deck.id });
  for (const step of steps) {
    await (step.call ? editing.change({ list: step(editing.draft.list) }) : editing.type(step));
  }
  await editing.save();
}
const listOf = (rows) => rows.map((row) => row.join("\t")).join("\n");

test("ten review words that are missed, and paired when they return, are not known", async () => {
  const learner = await learnerOf(numbered(10));
  for (let day = 0; day < 3; day++, sleep()) await learner.study();
  assert.equal((await learner.rows({ stage: "known" })).length, 10);

  sleep(20);
  await learner.study((rows) => {
    for (const [place, row] of rows.entries()) learner.pick(row, rows.at(place - 1));
    learner.pair(rows);
  });
  const wanted = outlineOf(learner.deck).keys;
  learner.pair((await learner.deal("drill", { way: "missed", wanted })).rows);
  assert.equal((await learner.rows({ today: "missed" })).length, 10);
  assert.deepEqual(await learner.rows({ stage: "known" }), []);

  sleep();
  await learner.study();
  assert.ok((await learner.rows({ today: "learnt" })).length >= 8);
});

test("23:50 and 00:05 are one day, which turns at 4 in the morning", async () => {
  const learner = await learnerOf(numbered(8));
  const roundsAt = (...time) => {
    browser.now = new Date(2026, 11, ...time).getTime();
    return learner.study();
  };
  assert.equal((await roundsAt(25, 23, 50)).length, 1);
  assert.deepEqual([await roundsAt(26, 0, 5), await roundsAt(26, 3, 59)], [[], []]);
  assert.deepEqual(await learner.rows({ stage: "known" }), []);
  await roundsAt(26, 4, 0);
  assert.equal((await learner.rows({ stage: "known" })).length, 6);
});

test("a round that is finished the next day makes no word of its first half known", async () => {
  const learner = await learnerOf(numbered(8));
  await learner.deal();
  learner.pair([1, 2, 3]);
  sleep();
  learner.pair([4, 5, 6, 7, 8]);
  assert.deepEqual(await learner.rows({ stage: "known" }), []);
});

test("a word that is reworded keeps its history, and the next round has its new words", async () => {
  const rows = [["purpose", "目的"], ...numbered(9)];
  const learner = await learnerOf(rows);
  await learner.deal();
  learner.pick(1, 2);
  learner.pair([1, 2, 3, 4, 5, 6, 7, 8]);

  await edit(learner, listOf(rows).replace("目的", "ねらい"));
  const { rows: next, fresh, query } = await learner.deal();
  assert.deepEqual(learner.deck.rows[0], ["purpose", "ねらい"]);
  assert.ok(next.includes(1) && query.includes(learner.deck.id));
  assert.deepEqual(fresh, [9, 10]);
  assert.equal((await learner.word(1)).misses, 1);
});

test("a word that is deleted passes nothing on to one like it", async () => {
  const rows = [["暑い", "hot"], ...numbered(7)];
  const learner = await learnerOf(rows);
  for (let day = 0; day < 2; day++, sleep()) await learner.study();
  assert.equal((await learner.word(1)).stage, "known");

  await edit(learner, (list) => withoutRow(list, 0), listOf(rows).replace("暑", "熱"));
  assert.deepEqual((await learner.deal()).fresh, [1]);
});

test("words that could be taken for each other are never in one round", async () => {
  const learner = await learnerOf([
    ["big", "大きい"],
    ["large", "大きい、広い"],
    ["Good Morning", "おはようございます"],
    ["good morning", "おはよう"],
    ...numbered(3),
  ]);
  const wanted = outlineOf(learner.deck).keys;
  const rounds = [];
  for (let day = 0; day < 6; day++, sleep()) rounds.push(...(await learner.study()));
  for (const way of ["missed", "listening", "face-down", "face-up"]) {
    rounds.push((await learner.deal("drill", { way, wanted })).rows);
  }
  assert.equal(new Set(rounds.flat()).size, 7);
  for (const rows of rounds) {
    assert.ok(![1, 3].some((row) => rows.includes(row) && rows.includes(row + 1)), `${rows}`);
  }
});

test("a wrong partner is asked the next day, and keeps its past if she then knows it", async () => {
  const learner = await learnerOf(numbered(8));
  for (const days of [1, 4, 2]) {
    await learner.study((rows) => learner.pair(rows.toSorted()));
    sleep(days);
  }
  assert.equal((await learner.word(2)).dueIn, 10);

  await learner.deal("drill", { way: "missed", wanted: outlineOf(learner.deck).keys });
  learner.pick(1, 2);
  const doubted = { stage: "known", misses: 0, dueIn: 1, today: "unproven" };
  assert.deepEqual(await learner.word(2), doubted);
  sleep();
  await learner.study((rows) => learner.pair(rows.toSorted()));
  assert.deepEqual(await learner.word(2), { ...doubted, dueIn: 9, today: "kept" });
});

test("Reset deals the same words, and a miss outlives it", async () => {
  const learner = await learnerOf(numbered(30));
  const { rows } = await learner.deal();
  learner.pick(1, 2);
  assert.deepEqual((await learner.deal("words", {}, { resetRows: rows })).rows, rows);
  learner.pair(rows);
  assert.deepEqual(await learner.rows({ today: "missed" }), [1]);
});

test("a word that she knows gives way to another, and is not known until its check", async () => {
  const learner = await learnerOf(numbered(30));
  const answer = Engine.wordAnswer(studyDay(), "set-aside");
  noteAnswers(learner.person, learner.deck, [{ row: 2, answer }]);
  assert.deepEqual((await learner.deal()).fresh, [1, 3, 4, 5, 6, 7, 8, 9]);
  const { stage, dueIn } = await learner.word(2);
  assert.deepEqual([stage, dueIn], ["set-aside", 12]);
});

test("the pace that she chose sets the day, and an exam says its minutes or that it cannot be done", async () => {
  const learner = await learnerOf(numbered(300));
  const course = { person: learner.person, lineage: learner.deck.lineage };
  async function progressAt(pace) {
    await wordPaces.put({ ...course, isLongDay: false, exam: null, ...pace });
    return learner.progress();
  }
  assert.equal((await progressAt({})).fresh, 24);
  assert.equal((await progressAt({ isLongDay: true })).fresh, 48);
  assert.equal((await progressAt({ exam: "2026-12-26" })).exam.isInTime, false);
  for (const exam of ["2026-12-24", "0002-01-01", "2030-01-01", "soon"]) {
    assert.equal((await progressAt({ exam })).exam, null);
  }

  const { exam, fresh } = await progressAt({ exam: "2027-01-15" });
  assert.deepEqual([exam.days, exam.isInTime, fresh], [21, true, 30]);
  assert.ok(exam.minutes > 3 && exam.minutes < 15);
});

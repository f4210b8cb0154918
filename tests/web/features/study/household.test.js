// Progress as a part of the household: whose it is, where it goes, and what earlier releases stored.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { noteRest, reviseRest } from "../../../../web/features/study/progress.js";
import * as backup from "../../../../web/household/backup/index.js";
import { loadBuiltIn } from "../../../../web/household/decks/index.js";
import { eraseDeck, mergePeople, removePerson } from "../../../../web/household/erasure.js";
import { everyone } from "../../../../web/household/people.js";
import { results } from "../../../../web/household/results/collections.js";
import { wordAnswers, wordPaces } from "../../../../web/household/study/answers.js";
import { dueWords, wordRests } from "../../../../web/household/study/due.js";
import { loadTopics } from "../../../../web/words/language.js";
import {
  browser,
  DAY_MS,
  freshBrowser,
  reopenPage,
  storeOldDatabase,
} from "../../simulated-browser.js";
import { deckWith, Learner, numbered } from "./learner.js";

await loadTopics();
beforeEach(() => freshBrowser());

const sleep = (days = 1) => (browser.now += days * DAY_MS);
const fixture = (name) => readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url));
const backUp = async () => backup.writeBackupFile(await backup.contentsToBackUp());
const restore = async (file) =>
  backup.restore((await backup.readBackupFile(file)).contents, new Map());

/** Does the day as the table does, which notes that she has begun. */
async function doToday(learner) {
  noteRest(learner.person, learner.deck, 0);
  await learner.study();
  await reviseRest(learner.person, learner.deck);
}

test("a face-up game is the study of whoever sat there, and of nobody else", async () => {
  const deck = await deckWith(numbered(8));
  const [parent, child, stranger] = [new Learner(deck), new Learner(deck), new Learner(deck)];
  child.pair((await child.deal()).rows);
  const { rows } = await stranger.deal();
  stranger.seats = [{}];
  stranger.pair(rows);

  assert.deepEqual((await parent.progress()).byWeakness, []);
  assert.deepEqual(
    (await wordAnswers.all()).map(({ person }) => person),
    [child.person],
  );
  assert.deepEqual(dueWords(), []);
});

test("words are due from the day that the engine says, whatever one visit's clock said", async () => {
  const learner = new Learner(await deckWith(numbered(8)));
  const due = () => dueWords().map(({ person, lineage }) => [person, lineage]);
  await doToday(learner);
  assert.deepEqual(due(), []);

  sleep(365);
  await doToday(learner);
  sleep(-364);
  assert.deepEqual(due(), [[learner.person, learner.deck.lineage]]);
  assert.deepEqual(await learner.rows({ stage: "known" }), []);
  await learner.deal();
  learner.pick(1, 2);
  assert.deepEqual(await learner.word(1), {
    stage: "learning",
    misses: 1,
    dueIn: 1,
    today: "missed",
  });
});

test("a read that fails deals nothing, counts no words, and loses none", async () => {
  const learner = new Learner(await loadBuiltIn("kana"));
  await learner.study();
  const before = await learner.progress();
  for (const read of [learner.progress, () => learner.deal()]) {
    browser.failsAt = 1;
    await assert.rejects(read(), { cause: "storage" });
  }
  assert.deepEqual(await learner.progress(), before);
});

test("progress goes with its person or its deck, and follows a merge", async () => {
  const decks = [await deckWith(numbered(8)), await deckWith(numbered(9))];
  const learners = [decks[0], decks[0], decks[0], decks[1]].map((deck) => new Learner(deck));
  const [kept, merged, removed, other] = learners;
  for (const learner of learners) {
    const { person, deck } = learner;
    await wordPaces.put({ person, lineage: deck.lineage, isLongDay: true, exam: null });
    await doToday(learner);
    sleep();
  }
  await mergePeople(merged.person, kept.person);
  await removePerson(removed.person);
  await eraseDeck(other.deck.lineage);

  for (const collection of [wordAnswers, wordPaces, wordRests]) {
    const left = (await collection.all()).map(({ person, lineage }) => [person, lineage]);
    assert.deepEqual(left, [[kept.person, kept.deck.lineage]]);
  }
  assert.equal((await kept.rows({ stage: "known" })).length, 6);
});

test("two devices' answers, restored in either order and twice, are those of one", async () => {
  const learner = new Learner(await loadBuiltIn("kana"), "her");
  async function onDay(day) {
    sleep(day);
    await learner.deal("words", {}, { resetRows: [1, 2, 3, 4, 5] });
    learner.pick(1 + day, 5);
    learner.pair([1, 2, 3, 4, 5]);
    sleep(-day);
  }
  const files = [];
  for (const day of [0, 1]) {
    await freshBrowser();
    await onDay(day);
    files.push(await backUp());
  }
  await onDay(0);
  const onOneDevice = await wordAnswers.all();
  for (const order of [files, files.toReversed()]) {
    await freshBrowser();
    for (const file of [...order, ...order]) await restore(file);
    assert.deepEqual(await wordAnswers.all(), onOneDevice);
  }
});

/** Both samples were written by the release that scheduled with FSRS, on 24 December 2026. */
async function assertSampleCame() {
  const deck = await loadBuiltIn("kana");
  const named = (wanted) => new Learner(deck, everyone().find(({ name }) => name === wanted).id);
  assert.equal(everyone().length, 2);
  assert.deepEqual(await named("").rows({ stage: "known" }), [1, 3, 4]);
  assert.deepEqual(await named("").rows({ stage: "learning", misses: 1, dueIn: 0 }), [2]);
  assert.deepEqual(await named("").rows({ stage: "learning", misses: 0 }), [5]);
  assert.deepEqual(await named("さくら").rows({}), [1]);
}

test("an earlier release's answers carry over, and someone who only studied is a person", async () => {
  const sample = JSON.parse(fixture("study-database-v1.json"));
  const damaged = { person: "", lineage: "kuku", words: [null] };
  for (let run = 0; run < 2; run++) {
    Object.assign(localStorage, sample.localStorage);
    await storeOldDatabase("shinkei-suijaku:study", { histories: [...sample.histories, damaged] });
    await reopenPage();
    await assertSampleCame();
  }
  assert.equal(dueWords().length, 2);
});

test("so do those in a records file, with its evidence of recall", async () => {
  const file = new Blob([fixture("records-v2-study.json")]);
  for (let run = 0; run < 2; run++) {
    await restore(file);
    await assertSampleCame();
  }
  const [{ seats }] = await results.all();
  assert.equal(seats[0].recall, "1,1,12,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0");
});

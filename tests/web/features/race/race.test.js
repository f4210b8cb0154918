import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import "fake-indexeddb/auto";
import { contestBetween, enterAttempt } from "../../../../web/features/race/attempts.js";
import { backup, keepContest, readContests } from "../../../../web/features/race/storage.js";
import { databaseOf } from "../../../../web/platform/database.js";
import { playByMemory, started } from "../../../wasm/module.js";

const SAMPLE = JSON.parse(readFileSync("tests/fixtures/races-v1.json", "utf8"));
const [CONTEST] = SAMPLE.contests;

function finished(query, pause) {
  const engine = started(query);
  playByMemory(engine, pause);
  return { view: engine.view(), save: engine.save(), code: engine.replayCode() };
}

const database = databaseOf("race", ["contests", "firsts"]);
beforeEach(async () => {
  for (const store of ["contests", "firsts"]) await (await database()).clear(store);
});

test("both sides of a race agree, and nobody races their own game or another deal's", () => {
  const [quick, slow] = [300, 500].map((pause) => finished("daily=2026-12-25", pause));
  const [one, other] = [
    contestBetween(quick.save, quick.code, slow.code),
    contestBetween(quick.save, slow.code, quick.code),
  ];
  assert.deepEqual([one.outcome, other.outcome, one.decidedBy], ["won", "lost", "time"]);
  assert.deepEqual([one.own, one.rival], [other.rival, other.own]);
  assert.equal(contestBetween(quick.save, quick.code, quick.code), undefined);
  assert.equal(contestBetween(quick.save, quick.code, CONTEST.code), undefined);
});

test("the first attempt at a deal counts, as a daily or by its number, with numbers or without", async () => {
  const first = finished("daily=2026-12-25", 500);
  const second = finished("mode=time-attack&deal=20261225&numbers=yes", 300);
  const otherSize = finished("mode=time-attack&deal=20261225&cards=8", 300);
  assert.equal(await enterAttempt(first.view, first.code), first.code);
  assert.equal(await enterAttempt(second.view, second.code), first.code);
  assert.equal(await enterAttempt(otherSize.view, otherSize.code), otherSize.code);
});

test("the sample backup opens, and merging it twice counts nothing twice", async () => {
  assert.deepEqual(await backup.write(), {});
  await backup.merge(SAMPLE);
  await backup.merge(SAMPLE);
  assert.deepEqual(await backup.write(), SAMPLE);
});

test("from two devices a race keeps its earlier result and its later name", async () => {
  await keepContest({
    ...CONTEST,
    at: CONTEST.at + 1,
    outcome: "drawn",
    friend: "Yū",
    namedAt: CONTEST.namedAt + 1,
  });
  await backup.merge(SAMPLE);
  const merged = (await readContests()).map(({ outcome, friend }) => [outcome, friend]);
  assert.deepEqual(merged, [[CONTEST.outcome, "Yū"]]);
});

test("a damaged or newer backup changes nothing", async () => {
  for (const bad of [
    null,
    { ...SAMPLE, version: 2 },
    { ...SAMPLE, contests: [CONTEST, { code: "1" }] },
  ]) {
    await assert.rejects(backup.merge(bad));
  }
  assert.deepEqual(await backup.write(), {});
});

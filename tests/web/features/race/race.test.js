import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { contestBetween, enterAttempt } from "../../../../web/features/race/attempts.js";
import { playByMemory, started } from "../../../wasm/module.js";
import { freshBrowser } from "../../simulated-browser.js";

const [MAMA, PAPA] = [{ person: "mama" }, { person: "papa" }];
const SAMPLE = JSON.parse(readFileSync("tests/fixtures/races-v1.json", "utf8"));
const [CONTEST] = SAMPLE.contests;

function finished(query, pause) {
  const engine = started(query);
  playByMemory(engine, pause);
  return { view: engine.view(), save: engine.save(), code: engine.replayCode() };
}

beforeEach(() => freshBrowser());

test("both sides of a race agree, and nobody races their own game or another deal's", () => {
  const [quick, slow] = [300, 500].map((pause) => finished("daily=2026-12-25", pause));
  const [one, other] = [
    contestBetween(MAMA, quick.save, quick.code, slow.code),
    contestBetween(MAMA, quick.save, slow.code, quick.code),
  ];
  assert.deepEqual([one.outcome, other.outcome, one.decidedBy], ["won", "lost", "time"]);
  assert.deepEqual([one.own, one.rival], [other.rival, other.own]);
  assert.equal(contestBetween(MAMA, quick.save, quick.code, quick.code), undefined);
  assert.equal(contestBetween(MAMA, quick.save, quick.code, CONTEST.code), undefined);
});

test("the first attempt at a deal counts, as a daily or by its number, with numbers or without", async () => {
  const first = finished("daily=2026-12-25", 500);
  const second = finished("mode=time-attack&deal=20261225&numbers=yes", 300);
  const otherSize = finished("mode=time-attack&deal=20261225&cards=8", 300);
  assert.equal(await enterAttempt(MAMA, first.view, first.code), first.code);
  assert.equal(await enterAttempt(MAMA, second.view, second.code), first.code);
  assert.equal(await enterAttempt(MAMA, otherSize.view, otherSize.code), otherSize.code);
  assert.equal(await enterAttempt(PAPA, second.view, second.code), second.code);
});

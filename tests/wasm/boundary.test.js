import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, finishThinking, loadModule, started } from "./module.js";

const NOT_COUNTS = [-1, 1.5, Number.NaN, Infinity, 2 ** 32, "3", undefined, null, true, {}, 3n];

function assertRefused(engine, call, error) {
  const before = engine.save();
  assert.equal(call().error, error);
  assert.equal(engine.save(), before);
}

const PAPER = { query: "players=human&deck=kana", first: 1, count: 2, editions: [[[1, 2]]] };

test("an argument that is no count gives an error value and changes nothing", () => {
  const engine = started("mode=time-attack");
  engine.flip(0);
  for (const bad of NOT_COUNTS) {
    assertRefused(engine, () => engine.flip(bad), "bad-argument");
    assertRefused(engine, () => engine.advance(bad), "bad-argument");
    assertRefused(engine, () => engine.start("", bad), "bad-argument");
    assertRefused(engine, () => engine.logMove("", bad), "bad-argument");
    assertRefused(engine, () => engine.startRows("deck=a", 1, [1, bad]), "bad-argument");
    assertRefused(engine, () => Engine.rounds([1, 2, 3, 4], [1, bad], 8), "bad-argument");
  }
  assertRefused(engine, () => engine.flip(24), "bad-argument");
  engine.advance(60_000);
  for (const bad of NOT_COUNTS) assertRefused(engine, () => engine.viewTurn(bad), "bad-argument");
});

test("an argument that is no text gives an error value and changes nothing", () => {
  const engine = started("");
  for (const bad of [5, undefined, null, {}, new Uint8Array(4)]) {
    assertRefused(engine, () => engine.start(bad, 1), "bad-argument");
    assertRefused(engine, () => engine.load(bad), "bad-argument");
    assertRefused(engine, () => Engine.check(bad), "bad-argument");
    assertRefused(engine, () => Engine.inspect(bad), "bad-argument");
    assertRefused(engine, () => Engine.edit(bad, "deal", null), "bad-argument");
    assertRefused(
      engine,
      () => Engine.markAttempt(PAPER, { deal: 1, rounds: [bad] }),
      "bad-argument",
    );
  }
  assertRefused(engine, () => engine.load("神経衰弱\0\ud800"), "not-a-save");
});

test("a bad setup names its parameter and leaves the game on the table", () => {
  const engine = started("");
  assert.deepEqual(engine.start("faces=letters&cards=54", 2), {
    error: "needs-playing-cards",
    parameter: "cards",
  });
  assert.equal(engine.view().deal, 1);
});

test("huge text is refused without being copied in", async () => {
  const { Engine, memoryBytes } = await loadModule();
  const [engine, before, huge] = [new Engine(), memoryBytes(), "x".repeat(50_000_000)];
  assert.equal(engine.load(huge).error, "too-large");
  assert.equal(engine.start(huge, 1).error, "too-long");
  assert.equal(Engine.markAttempt(PAPER, { deal: 1, rounds: [huge] }).error, "illegal");
  assert.equal(memoryBytes(), before);
});

test("a face-down card has no face", () => {
  assert.deepEqual(started("").view().cards, Array(54).fill({ state: "down" }));
});

test("the largest deal number crosses whole", () => {
  assert.equal(started("", 2 ** 32 - 1).view().deal, 2 ** 32 - 1);
});

test("the solver stays within 32 MB from deck to deck, and costs nothing until needed", async () => {
  const { Engine, memoryBytes } = await loadModule();
  const [engine, atStart] = [new Engine(), memoryBytes()];
  engine.start("players=easy,hard", 1);
  engine.advance(1e9);
  assert.equal(memoryBytes(), atStart);

  for (const deck of ["cards=52", "cards=54", "match=colour", "cards=36", "cards=54"]) {
    engine.start(`players=master,master&${deck}`, 1);
    finishThinking(engine);
  }
  engine.advance(1e9);
  assert.ok(Math.abs(engine.review().chances[0] - 0.501156867) < 1e-8);
  assert.ok(memoryBytes() <= 32e6, `${memoryBytes()} bytes`);
});

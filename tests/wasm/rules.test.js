// The calls whose arguments and answers take some converting. Their rules are tested natively.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, fixtureLines, playByMemory, started } from "./module.js";

const sidesOf = (rows) => Array.from({ length: 2 * rows }, (_, side) => side);

test("the option table says which values are unavailable, and why", () => {
  const { cards, time, players } = Engine.options("faces=letters");
  assert.equal(cards.default, "24");
  assert.deepEqual(
    cards.values.filter(({ unavailable }) => unavailable),
    [{ value: "54", unavailable: "needs-playing-cards" }],
  );
  assert.deepEqual(time.values[1], { value: "30", unavailable: "needs-one-seat" });
  assert.equal(players.values.filter(({ value }) => /kyu|dan|master/.test(value)).length, 20);
  assert.equal(Engine.options("deck=a", sidesOf(3)).cards.values[2].unavailable, "deck-too-short");
});

test("choosing a deck fits the size to it", () => {
  assert.equal(Engine.choose("", "deck", "a", sidesOf(5)).setup.query, "deck=a&cards=10");
  assert.equal(Engine.choose("", "deck", "a", sidesOf(1)).error, "deck-too-short");
  for (const name of ["deal", "colour", 3]) {
    assert.deepEqual(Engine.choose("", name, "1"), { error: "bad-argument" });
  }
});

test("a deck of 1,000 rows plays, and its save opens without it", () => {
  const engine = new Engine();
  assert.deepEqual(engine.start("deck=a", 1), { error: "deck-missing", parameter: "deck" });
  engine.start("deck=a", 1, sidesOf(1000));
  playByMemory(engine);
  const loaded = new Engine();
  loaded.load(engine.save());
  assert.deepEqual(loaded.view(), engine.view());

  const sides = loaded.view().cards.map(({ kind, number }) => `${number} ${kind}`);
  const listed = loaded.evidence().flatMap(({ number }) => [`${number} front`, `${number} back`]);
  assert.equal(sides.length, 16);
  assert.deepEqual(sides.sort(), listed.sort());
});

test("sides that are not two whole numbers a row are refused", () => {
  for (const bad of [null, "12", [1], [1, 2, 3, -4], [1, 2, 3, "4"], Array(4), sidesOf(1001)]) {
    assert.deepEqual(new Engine().start("deck=a", 1, bad), { error: "bad-argument" });
  }
});

test("an ordinary time attack's code leaves room for a link of under 400 characters", () => {
  for (let deal = 0; deal < 20; deal++) {
    const engine = started("mode=time-attack", deal);
    playByMemory(engine, 1200);
    assert.match(engine.replayCode(), /^[0-9A-Za-z]{1,250}$/);
  }
});

test("the samples of the newer rules and of a race open", () => {
  const [deck, handicaps, retry] = fixtureLines("saves-v1-rules.txt");
  const engine = new Engine();
  for (const save of [deck, handicaps, retry]) {
    assert.deepEqual(engine.load(save), {});
    assert.equal(engine.save(), save);
  }
  const [query, code] = fixtureLines("race-v1.txt")[0].split("#race=");
  const { rival } = started(query).race(code);
  assert.deepEqual(
    { ...rival, save: "" },
    { ms: 50_900, turns: 20, pairs: 12, cleared: true, save: "" },
  );
});

test("the sample face-up game opens, and its hand-in is marked alike", () => {
  const [save, handIn] = fixtureLines("hand-in-v1.txt");
  const [query, deal, rows, code] = handIn.split(" ");
  const { dealtRows, elapsed } = Engine.inspect(save);
  assert.equal(`${dealtRows}`, rows);
  const paper = { query, first: 1, count: 20, editions: [[dealtRows]] };
  assert.deepEqual(Engine.markAttempt(paper, { deal: Number(deal), rounds: [code] }), {
    right: 18,
    misses: 1,
    ms: elapsed,
    missed: [
      { row: 3, mistakenFor: [12] },
      { row: 12, mistakenFor: [3] },
    ],
  });
});

test("an edit keeps the rest of a query, whatever its script", () => {
  assert.equal(Engine.edit("題=神経衰弱&Cards=8", "cards", "12"), "題=神経衰弱&cards=12");
});

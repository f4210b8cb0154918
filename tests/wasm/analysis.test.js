import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, finishThinking, playByMemory, started } from "./module.js";

const BAD = { error: "bad-argument" };

function finished(query, deal = 1) {
  const engine = started(query, deal);
  playByMemory(engine);
  return engine;
}

const evidence = (deal) => Engine.recalls(finished("players=human&faces=letters", deal).save())[0];

test("the coach's parts cross whole, and sum to the lead", () => {
  const engine = started("cards=24&players=easy,hard");
  engine.advance(1e9);
  assert.deepEqual(engine.review(), { error: "thinking" });
  finishThinking(engine);
  const { opening, final, seats, lessons } = engine.review().coach;
  const [first, second] = seats.map(({ memory, strategy, luck }) => memory + strategy + luck);
  const { scores } = engine.view();
  assert.ok(Math.abs(opening - 0.049672) < 1e-5);
  assert.ok(Math.abs(opening + first - second - final) < 1e-9);
  assert.equal(Math.round(final), scores[0] - scores[1]);
  assert.equal(lessons.length, 3);
});

test("only a person's seat in a finished game, with no peek or retry, gives evidence", () => {
  const engine = finished("cards=12&players=easy,human");
  const [computer, person] = Engine.recalls(engine.save());
  assert.equal(computer, null);
  assert.match(person, /^1,1,12(,\d+){17}$/);

  engine.retry(1);
  playByMemory(engine);
  for (const game of [engine, started("cards=12"), finished("cards=12&peek=3")]) {
    assert.deepEqual(Engine.recalls(game.save()), [null, null]);
  }
  assert.deepEqual(Engine.recalls("hello"), { error: "not-a-save" });
  assert.deepEqual(Engine.recalls(7), BAD);
});

test("a newcomer has no rank, but an opponent", () => {
  const { rank, provisional, opponent, curve } = Engine.rankOf([]);
  assert.deepEqual([rank, provisional, opponent], [null, true, "3kyu"]);
  assert.deepEqual(curve.at(-1), { from: 22, to: null, chances: 0, taken: 0 });
});

test("a rank passes over nulls and repeats, and names what it could not read", () => {
  const [one, two] = [evidence(1), evidence(2)];
  const clean = Engine.rankOf([one, two]);
  assert.match(clean.rank, /dan$/);
  const untidy = Engine.rankOf([one, null, "2,0", one, 5, "é".repeat(1e6), two]);
  assert.deepEqual(untidy, { ...clean, unread: [2, 4, 5] });
  for (const bad of [one, null, { length: 1 }]) assert.deepEqual(Engine.rankOf(bad), BAD);
});

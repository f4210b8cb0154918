import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, started } from "./module.js";

const BAD = { error: "bad-argument" };
const sitting = {
  kind: "sitting",
  seats: [{ computer: "10kyu" }, { computer: "9dan" }],
  asked: { query: "", evensUp: false },
  games: [],
};

test("a game crosses back as it came, and passes the first move on", () => {
  const engine = started(`${Engine.next(sitting, {}).query}&deal=1`);
  assert.equal(engine.conclude(sitting, {}), null);
  engine.advance(1e9);
  const game = engine.conclude(sitting, {});
  assert.deepEqual(Engine.wins({ ...sitting, games: [game, game] }), { games: 2, bySeat: [0, 2] });
  assert.equal(Engine.next({ ...sitting, games: [game] }, {}).query, "players=10kyu,9dan&first=2");
});

test("a retry counts for nothing", () => {
  const series = { ...sitting, seats: [{ person: "a" }] };
  const engine = started("players=human&faces=letters&cards=4&faceup=yes");
  const { cards } = engine.view();
  const order = [...cards.keys()].sort((a, b) => cards[a].number - cards[b].number);
  for (const card of order) engine.flip(card);
  assert.equal(engine.conclude(series, {}).finished, true);
  assert.equal(engine.retry(0).error, undefined);
  for (const card of order) engine.flip(card);
  assert.equal(engine.conclude(series, {}), null);
});

test("help follows a person's age, which the household knows", () => {
  const family = {
    ...sitting,
    seats: [{ strength: "adult" }, { person: "a" }],
    asked: { query: "faces=pictures&cards=12", evensUp: true },
  };
  assert.deepEqual(Engine.next(family, { people: [null, { recalls: [] }] }).strangers, [1]);
  const { query } = Engine.next(family, { people: [null, { recalls: [], age: "small-child" }] });
  const { tries } = Engine.check(query).setup;
  assert.ok(tries[1] > tries[0]);
});

test("a rank starts from the age given", () => {
  assert.equal(Engine.rankOf([], "adult").opponent, "3dan");
  assert.deepEqual(Engine.rankOf([], null), Engine.rankOf([]));
  assert.deepEqual(Engine.rankOf([], "9dan"), BAD);
});

test("a game with its cards face up counts for no rank", () => {
  const engine = started("faceup=yes&faces=letters&cards=4");
  const { cards } = engine.view();
  for (const card of [...cards.keys()].sort((a, b) => cards[a].number - cards[b].number)) {
    engine.flip(card);
  }
  assert.equal(engine.view().over, true);
  assert.deepEqual(Engine.recalls(engine.save()), [null]);
});

test("a series that makes no sense is refused", () => {
  const game = { query: "", seats: ["a", "b"], winners: [0], turns: 9, finished: true };
  assert.equal(Engine.next({ ...sitting, games: [game] }, {}).error, undefined);
  for (const wrong of [
    { kind: "tournament" },
    { asked: { query: 5 } },
    { asked: { query: "cards=1" } },
    { asked: null },
    { seats: [] },
    { seats: Array(5).fill({}) },
    { games: undefined },
    { games: [null] },
    { games: [{ ...game, winners: [2] }] },
    { games: [{ ...game, winners: [Number.NaN] }] },
  ]) {
    assert.deepEqual(Engine.next({ ...sitting, ...wrong }, {}), BAD);
  }
  assert.deepEqual(Engine.next(null, null), BAD);
  assert.deepEqual(started("").conclude("x", {}), BAD);
});

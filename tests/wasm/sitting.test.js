import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, started } from "./module.js";

const BAD = { error: "bad-argument" };
const seats = [
  { recalls: [], age: "small-child" },
  { recalls: [], age: "adult" },
];
const asked = { query: "faces=pictures&cards=12", seats, evensUp: true, score: null };

test("a score crosses back as it came, and passes the first move on", () => {
  const engine = started("players=10kyu,9dan&deal=1");
  assert.equal(engine.scoreAfter(null).all.games, 0);
  engine.advance(1e9);
  const score = engine.scoreAfter(engine.scoreAfter(null));
  assert.deepEqual(score.all, { games: 2, wins: [0, 2] });
  assert.equal(Engine.nextGame({ ...asked, evensUp: false, score }).setup.first, "2");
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

test("a sitting that makes no sense is refused", () => {
  const tally = { games: 1, wins: [1, 0] };
  const score = { all: tally, lately: tally, last: "" };
  assert.equal(Engine.nextGame({ ...asked, score }).error, undefined);
  for (const wrong of [
    { query: 5 },
    { seats: [seats[0]] },
    { seats: [null, 3] },
    { score: undefined },
    { score: { ...score, last: "players=human" } },
    { score: { ...score, all: { games: 1, wins: [2, 0] } } },
    { score: { ...score, lately: { games: 1, wins: [Number.NaN, 0] } } },
  ]) {
    assert.deepEqual(Engine.nextGame({ ...asked, ...wrong }), BAD);
  }
  assert.deepEqual(Engine.nextGame(null), BAD);
  assert.deepEqual(started("").scoreAfter("x"), BAD);
});

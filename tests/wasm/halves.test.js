// The engine as the page carries it, in two halves.
import assert from "node:assert/strict";
import { test } from "node:test";
import createModule from "../../build/wasm/engine.js";
import { splitEngine } from "../../scripts/page/split-engine.js";
import { instantiateHalves } from "../../web/boot/halves.js";
import { finishThinking, Engine as Whole } from "./module.js";

const { first, rest } = splitEngine();

async function engineWith(readRest) {
  const { Engine } = await createModule({
    async instantiateWasm(imports, receive) {
      receive(await instantiateHalves(first, readRest, imports));
    },
  });
  return Engine;
}

/** Every answer in a game, and the engine that played it. */
function play(Engine, query, sides) {
  const engine = new Engine();
  const answers = [Engine.check(query), Engine.edit(query, "first", "2"), Engine.studyDay(1e12)];
  answers.push(engine.start(query, 7, sides), engine.race(""));
  for (let step = 0; !engine.view().over && step < 3000; step++) {
    finishThinking(engine);
    answers.push(engine.flip((step * step + 7 * (step >> 3)) % engine.view().cards.length));
    answers.push(engine.advance(500), engine.dismiss(), engine.view());
  }
  answers.push(engine.save(), engine.load(engine.save()), engine.load("no save"));
  return { engine, answers };
}

test("the first half alone plays every kind of game as the whole engine does", async () => {
  const Engine = await engineWith(() => assert.fail("The rest was needed."));
  for (const query of [
    "cards=8",
    "mode=time-attack",
    "daily=2026-12-25",
    "players=3kyu,master&cards=12&peek=3&layout=scattered",
    "deck=kuku&cards=6&faceup=yes&pace=manual",
    "puzzle=2",
  ]) {
    const sides = query.includes("deck") ? [0, 1, 2, 3, 4, 5, 6, 7] : undefined;
    assert.deepEqual(play(Engine, query, sides).answers, play(Whole, query, sides).answers, query);
  }
});

test("the rest is read once, by the first call that needs it, and may have been late", async () => {
  let reads = 0;
  const Engine = await engineWith(() => (++reads === 1 ? assert.fail("Not here yet.") : rest));
  const [halved, whole] = [Engine, Whole].map(
    (one) => play(one, "players=easy,hard&cards=8").engine,
  );
  assert.throws(() => halved.review(), /Not here yet/);
  for (const engine of [halved, whole]) {
    engine.review();
    finishThinking(engine);
  }
  assert.deepEqual(halved.review(), whole.review());
  assert.deepEqual(Engine.recalls(halved.save()), Whole.recalls(whole.save()));
  assert.equal(reads, 2);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import createModule from "../../build/wasm/engine.js";
import { splitEngine } from "../../scripts/lib/split-engine.js";
import { attachSecondPart, instantiateFirstPart } from "../../web/boot/engine-parts.js";
import { finishThinking, playByMemory, Engine as WholeEngine } from "./module.js";

const { first, second } = splitEngine();

async function loadFirstPart() {
  let instance;
  const { Engine } = await createModule({
    async instantiateWasm(imports, receive) {
      instance = instantiateFirstPart(first, await imports);
      receive(instance);
    },
  });
  return { Engine, attach: () => attachSecondPart(second, instance) };
}

test("the first part alone plays, saves and loads games between people", async () => {
  const { Engine } = await loadFirstPart();
  for (const query of [
    "",
    "mode=time-attack",
    "relaxed=2026-12-25",
    "cards=14&tries=3,1&again=yes,no&first=2&peek=3&layout=scattered&pace=manual",
  ]) {
    const [engine, whole, loaded] = [new Engine(), new WholeEngine(), new Engine()];
    for (const one of [engine, whole]) {
      one.start(query, 7);
      playByMemory(one);
    }
    assert.equal(engine.think(), null);
    assert.deepEqual(loaded.load(engine.save()), {});
    assert.equal(loaded.view().phase, "finished");
    assert.deepEqual(loaded.view(), whole.view());
  }
});

test("the first part alone reads any address, and says when a game needs the second", async () => {
  const { Engine } = await loadFirstPart();
  const queries = ["players=human,master", "deck=a&cards=8", "cards=3", "tries=2,2,2", "daily=x"];
  for (const query of queries) assert.deepEqual(Engine.check(query), WholeEngine.check(query));

  const [engine, loaded] = [new Engine(), new Engine()];
  engine.start("players=master,human", 1);
  loaded.load(engine.save());
  assert.equal(loaded.view().setup.hasComputer, true);
  assert.throws(() => engine.think(), /second part/);
  assert.throws(() => Engine.options(""), /second part/);
});

test("with the second part attached, a game goes on and everything answers as the whole does", async () => {
  const { Engine, attach } = await loadFirstPart();
  const [engine, whole] = [new Engine(), new WholeEngine()];
  for (const one of [engine, whole]) one.start("players=master,5kyu&cards=12", 3);
  await attach();

  const sides = Array.from({ length: 40 }, (_, side) => side);
  const answersOf = (one, statics) => {
    finishThinking(one);
    one.advance(1e9);
    const duel = [one.save(), one.review(), one.viewTurn(1), one.retry(1), one.view()];
    one.start("deck=a&players=human", 5, sides);
    playByMemory(one);
    const alone = [one.pairsByMisses(), one.race(one.replayCode())];
    return [duel, alone, statics.options(""), statics.choose("", "cards", "8")];
  };
  assert.deepEqual(answersOf(engine, Engine), answersOf(whole, WholeEngine));
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { provideEngine } from "../../../../web/engine/index.js";
import { rulesOf, setupFor } from "../../../../web/features/room/dealing.js";
import { Engine } from "../../../wasm/module.js";

provideEngine(Engine);

const [adult, child, aunt] = ["adult", "child", "aunt"].map((person) => ({ person }));

test("a handicap stays with its person as the seats change", () => {
  const rules = rulesOf({ query: "players=human,human,human&tries=1,1,3" }, [adult, aunt, child]);
  assert.deepEqual(setupFor(rules, [adult, child]).tries, ["1", "3"]);
  const setup = setupFor(rules, [adult, child, { computer: "easy" }]);
  assert.deepEqual(setup.tries, ["1", "3", "1"]);
  assert.deepEqual(setup.players, ["human", "human", "easy"]);
});

test("one that was given to an empty seat goes to whoever takes it, and cards have numbers", () => {
  const setup = setupFor(rulesOf({ query: "tries=1,2&pace=slow" }, [adult]), [adult, child]);
  assert.deepEqual([setup.tries, setup.pace, setup.numbers], [["1", "2"], "slow", "yes"]);
});

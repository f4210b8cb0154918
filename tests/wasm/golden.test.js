// tests/native/golden_test.cpp holds the native build to the same files.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Engine, facesOf, finishThinking, fixtureLines } from "./module.js";

function summaryOf({ mover, scores, cards, wakeIn }) {
  const up = cards.flatMap(({ state, face }, card) => (state === "up" ? `${card}=${face}` : []));
  return ["mover", mover, "scores", ...scores, "up", ...up, "wake", wakeIn ?? "never"].join(" ");
}

test("golden deals", () => {
  for (const line of fixtureLines("deals.txt")) {
    const [query, ...faces] = line.split(" ");
    assert.deepEqual(facesOf(query), faces);
  }
});

test("golden playthrough", () => {
  const engine = new Engine();
  for (const line of fixtureLines("playthrough.txt")) {
    const [call, expected] = line.split(" -> ");
    const [command, argument] = call.split(" ");
    if (command === "start") engine.start(argument, 1);
    else if (command !== "save") engine[command](Number(argument));
    finishThinking(engine);
    assert.equal(command === "save" ? engine.save() : summaryOf(engine.view()), expected, line);
  }
});

test("the sample save opens", () => {
  const engine = new Engine();
  const [save] = fixtureLines("save-v1.txt");
  assert.deepEqual(engine.load(save), {});
  assert.equal(engine.save(), save);
});

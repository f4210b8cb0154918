// The documented calls answer as they did in the release. They may add fields, and nothing else.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { brotliDecompressSync } from "node:zlib";
import { Engine } from "../wasm/module.js";

const TRANSCRIPT = new URL("../fixtures/release/engine.json.br", import.meta.url);
const DOCUMENTED = [
  "start",
  "check",
  "flip",
  "advance",
  "dismiss",
  "view",
  "save",
  "load",
  "review",
];

/** Lets `think` finish before each call, since how its work is sliced is free to change. */
function call(engine, method, args) {
  if (method === "check") return Engine.check(...args);
  for (;;) {
    while (engine.think() !== null);
    const answer = engine[method](...args);
    if (answer.error !== "thinking") return answer;
  }
}

/** Today's answer without the fields that the released one lacked. */
function releasedPart(today, released) {
  if (Array.isArray(today)) return today.map((item, at) => releasedPart(item, released?.[at]));
  if (today?.constructor !== Object || released?.constructor !== Object) return today;
  return Object.fromEntries(
    Object.keys(released).map((key) => [key, releasedPart(today[key], released[key])]),
  );
}

for (const { name, calls } of JSON.parse(brotliDecompressSync(readFileSync(TRANSCRIPT)))) {
  test(`as released: ${name}`, () => {
    const engine = new Engine();
    for (const [step, [method, args, released]] of calls.entries()) {
      if (!DOCUMENTED.includes(method)) continue;
      const today = call(engine, method, args);
      const where = `call ${step}: ${method}(${args})`.slice(0, 200);
      assert.deepEqual({ [where]: releasedPart(today, released) }, { [where]: released });
    }
    engine.delete();
  });
}

// Whatever the released engine answered, today's answers too. It may add fields, and nothing else.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { brotliDecompressSync } from "node:zlib";
import { Engine } from "../wasm/module.js";
import { call, TRANSCRIPT } from "./transcript.js";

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
      const today = call(Engine, engine, method, args);
      const where = `call ${step}: ${method}(${args})`.slice(0, 200);
      assert.deepEqual({ [where]: releasedPart(today, released) }, { [where]: released });
    }
    engine.delete();
  });
}

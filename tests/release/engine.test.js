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

/** The one correction: the release called the last pair lucky, though it cannot be missed. */
function correct(review, today) {
  const last = review.turns.length - 1;
  if (review.turns[last].verdict !== "lucky" || today.turns[last]?.verdict === "lucky") return;
  review.turns[last].verdict = today.turns[last]?.verdict;
  review.seats[review.turns[last].seat].lucky--;
}

for (const { name, calls } of JSON.parse(brotliDecompressSync(readFileSync(TRANSCRIPT)))) {
  test(`as released: ${name}`, () => {
    const engine = new Engine();
    for (const [step, [method, args, released]] of calls.entries()) {
      const today = call(Engine, engine, method, args);
      if (method === "review" && !released.error) correct(released, today);
      const where = `call ${step}: ${method}(${args})`.slice(0, 200);
      assert.deepEqual({ [where]: releasedPart(today, released) }, { [where]: released });
    }
    engine.delete();
  });
}

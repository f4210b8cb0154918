import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { fingerprint } from "../../../web/household/decks/fingerprint.js";
import { codeIn, framing } from "../../../web/platform/framing.js";

const checkOf = (digits) => fingerprint(digits).slice(-6);

test("a code is found as chat apps leave it", () => {
  for (const text of ["1aZ9", "１ａＺ９。", " 1a\nZ\u200b9)", "1aZ9_", "1aZ9>more"]) {
    assert.equal(codeIn(text), "1aZ9", text);
  }
});

test("bytes come back in any case, with a length or without, and never from a part", () => {
  const comesBack = (bytes, lengthDigits, at) => {
    const { read, write } = framing({ checkOf, lengthDigits });
    const code = write("2", bytes);
    assert.deepEqual(read(`${code.toLowerCase()}.`), { version: "2", bytes });
    assert.equal(read(code.slice(0, at % code.length)), undefined);
  };
  fc.assert(fc.property(fc.uint8Array(), fc.constantFrom(0, 3), fc.nat(), comesBack), { seed: 1 });
});

test("one with a length is read out of a quoted mail", () => {
  const { read, write } = framing({ checkOf, lengthDigits: 3 });
  const code = write("1", Uint8Array.of(1, 2, 3));
  assert.deepEqual([...read(`${code.slice(0, 5)}\n> ${code.slice(5)} thanks`).bytes], [1, 2, 3]);
});

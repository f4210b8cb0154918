import assert from "node:assert/strict";
import { test } from "node:test";
import { largestType, sharedSizes } from "../../../../web/features/decks/faces/type.js";

test("a text is as large as fits with no word broken, within bounds", () => {
  const sizeOf = (...pieces) =>
    largestType({ pieces, line: 1 }, { width: 100, height: 60 }, { least: 14, most: 40 });
  assert.equal(sizeOf(1), 40);
  assert.ok(sizeOf(4) <= 25 && sizeOf(4) > 23.5);
  assert.equal(sizeOf(4, 4), sizeOf(4));
  assert.ok(sizeOf(1, null, 1, null, 1) <= 20);
  assert.equal(sizeOf(30), 14);
});

test("a board has one size, or two that are clearly apart", () => {
  assert.deepEqual(sharedSizes([20, 21, 22]), { small: 20, large: 20 });
  assert.deepEqual(sharedSizes([14, 30, 31, 32, 40]), { small: 14, large: 30 });
});

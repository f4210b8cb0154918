import assert from "node:assert/strict";
import { test } from "node:test";
import { winsAfter } from "../../../web/table/tally.js";

const after = (winners, origin = "fresh") =>
  winsAfter({ view: { scores: [0, 0, 0], winners, origin }, wins: [2, 0, 1] });

test("a win adds to the evening's tally, and a draw, a retry or an open game does not", () => {
  assert.deepEqual(after([1]), [2, 1, 1]);
  assert.deepEqual(after([0, 2]), [3, 0, 2]);
  for (const same of [after([0, 1, 2]), after([1], "retry"), after([])]) {
    assert.deepEqual(same, [2, 0, 1]);
  }
});

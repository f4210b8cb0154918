import assert from "node:assert/strict";
import { test } from "node:test";
import { pageSizes } from "../../scripts/lib/builds.js";

for (const { part, bytes, most } of pageSizes()) {
  test(`the ${part} is within its budget`, () =>
    assert.ok(bytes <= most, `${bytes} of ${most} bytes`));
}

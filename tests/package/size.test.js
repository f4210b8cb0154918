import assert from "node:assert/strict";
import { test } from "node:test";
import { pageSizes } from "../../scripts/lib/builds.js";

test("the first part, which every player waits for, is within its budget", () => {
  const { bytes, most } = pageSizes().find(({ part }) => part === "first part");
  assert.ok(bytes <= most, `${bytes} of ${most} bytes`);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { datesOf, monthsAfter } from "../../../web/platform/dates.js";

test("months have their days", () => {
  const lengths = ["2028-02", "2026-02", "2026-12"].map((month) => datesOf(month).length);
  assert.deepEqual(lengths, [29, 28, 31]);
  assert.deepEqual([monthsAfter("2026-12", 1), monthsAfter("2026-01", -1)], ["2027-01", "2025-12"]);
});

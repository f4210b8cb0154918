import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { beltOf, belts, dojoPathOf, movePlace } from "../../../web/household/belts.js";
import { mergePeople } from "../../../web/household/erasure.js";
import { addPerson, everyone } from "../../../web/household/people.js";
import { answersOf, keepAnswer } from "../../../web/household/puzzles.js";
import { progressOf } from "../../../web/household/results/index.js";
import { Engine } from "../../wasm/module.js";
import { freshBrowser, reopenPage } from "../simulated-browser.js";

const placeAt = (belt, wins = 0) => ({ belt, next: belt + 1, winsNeeded: 2, wins });

beforeEach(() => freshBrowser());

test("everyone who had a rank holds that belt", async () => {
  const database = JSON.parse(readFileSync("tests/fixtures/database-v1.json", "utf8"));
  await freshBrowser({}, { "shinkei-suijaku": database });
  await reopenPage();
  assert.equal(belts.all().length, 3);
  for (const { id } of everyone()) assert.equal(beltOf(id), (await progressOf(id)).rank);
});

test("a loss ends a run of wins, and one in a tab that is behind takes no belt away", () => {
  movePlace("p", dojoPathOf("p").place, placeAt(3, 1));
  movePlace("p", placeAt(3, 1), placeAt(3));
  assert.deepEqual(dojoPathOf("p").place, placeAt(3));
  movePlace("p", placeAt(3), placeAt(4));
  movePlace("p", placeAt(3), placeAt(3));
  assert.equal(beltOf("p"), "6kyu");
});

test("two people who are merged keep the higher belt and all their answers", async () => {
  const [one, other] = [addPerson({ name: "a" }).id, addPerson({ name: "b" }).id];
  belts.put({ person: one, ...placeAt(10) });
  belts.put({ person: other, ...placeAt(2, 1) });
  keepAnswer(one, 5, true);
  keepAnswer(other, 6, false);
  keepAnswer(other, 6, true);
  await mergePeople(one, other);
  assert.equal(beltOf(other), "1dan");
  assert.deepEqual(answersOf(other), { person: other, answered: [5, 6], solved: [5] });
});

test("a place that play could not have led to is refused", () => {
  for (const place of [placeAt(20), placeAt(3, 2), { ...placeAt(3), next: 1 }, {}, "x"]) {
    assert.deepEqual(Engine.dojoPath(place), { error: "bad-argument" });
  }
});

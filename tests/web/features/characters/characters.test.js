import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { castOf } from "../../../../web/features/characters/cast.js";
import {
  animalOf,
  backup,
  dressSeats,
  forgetPerson,
  setAnimal,
} from "../../../../web/features/characters/index.js";
import { personNamed, rename, YOU } from "../../../../web/features/people/index.js";
import { freshBrowser } from "../../simulated-browser.js";

const FILE = JSON.parse(readFileSync("tests/fixtures/animals-v1.json", "utf8"));

beforeEach(() => freshBrowser());

test("an animal stays with its person through a rename, and goes with them", async () => {
  await backup.merge(FILE);
  rename(personNamed("さくら"), "さっちゃん");
  assert.equal(animalOf(personNamed("さっちゃん")), "rabbit");
  forgetPerson(personNamed("さっちゃん"));
  assert.equal(animalOf(personNamed("さっちゃん")), null);
  assert.equal(animalOf(YOU), "cat");
});

test("a file's older choice never undoes a later one, however often it is merged", async () => {
  await backup.merge(FILE);
  setAnimal(YOU, null);
  const before = await backup.write();
  await backup.merge(FILE);
  assert.deepEqual(await backup.write(), before);
  assert.equal(animalOf(YOU), null);
  await assert.rejects(backup.merge({ ...FILE, version: 2 }));
});

test("a host's word on a seat comes before this device's, if it names an animal", async () => {
  await backup.merge(FILE);
  const view = { setup: { players: ["human", "human", "3dan"] } };
  const seated = (activity) =>
    castOf({ view, typedNames: ["さくら"], activity }).map(({ id, isAway }) => [id, isAway]);
  dressSeats("party", ({ seats }) => seats);
  assert.deepEqual(seated(), [
    ["rabbit", false],
    ["frog", false],
    ["3dan", false],
  ]);
  const seats = [{ animal: "pig", isAway: true }, { animal: "constructor" }];
  assert.deepEqual(seated({ feature: "party", seats }), [
    ["pig", true],
    [null, false],
    ["3dan", false],
  ]);
});

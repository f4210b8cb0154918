import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { rename, setAge, YOU } from "../../../../web/features/people/index.js";
import { planOf, playNext } from "../../../../web/features/sitting/plan.js";
import { namesOf, plainSitting } from "../../../../web/features/sitting/sitting.js";
import {
  forgetPerson,
  keepSitting,
  latestOf,
  listSittings,
} from "../../../../web/features/sitting/storage.js";
import { Engine } from "../../../wasm/module.js";
import { freshBrowser, PREFIX } from "../../simulated-browser.js";

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}`, "utf8"));
const store = (value) => localStorage.setItem(`${PREFIX}sittings`, JSON.stringify(value));
const sittingOf = (query, ...names) => plainSitting(Engine.check(query).setup, names);
const [family, justRight] = fixture("sittings-v1.json");

beforeEach(() => freshBrowser());

test("a stored sitting goes on with its rules, and the first move passes", async () => {
  store([family, justRight]);
  const { setup } = await planOf(listSittings()[0]);
  assert.equal(setup.query, "faces=pictures&cards=8&tries=2,1");
});

test("a game that ends while the next is being dealt stays in the score", async () => {
  store([family]);
  const score = { ...family.score, all: { games: 9, wins: [5, 4] } };
  async function deal() {
    keepSitting({ ...family, score });
    return true;
  }
  await playNext({ kept: {}, deal }, family);
  assert.deepEqual(latestOf(family).score, score);
});

test("ぴったり is worked out afresh, for the person as they now are", async () => {
  setAge(YOU, "adult");
  rename(YOU, "はな");
  assert.deepEqual((await planOf(justRight)).setup.players, ["human", "3dan"]);
  assert.deepEqual(namesOf(justRight), ["はな", ""]);
});

test("the released last setup becomes a sitting, once", () => {
  Object.assign(localStorage, fixture("storage-v1.json"));
  const [sitting] = listSittings();
  assert.equal(sitting.query, "players=human,easy&faces=pictures&cards=12");
  assert.deepEqual(namesOf(sitting), ["さくら", ""]);
  assert.deepEqual(listSittings(), [sitting]);
});

test("a second sitting leaves the first and its score untouched", () => {
  store([family]);
  keepSitting({ ...family, id: "second", score: null });
  assert.deepEqual(latestOf({ id: family.id }), family);
  keepSitting({ ...family, id: "third", score: null });
  assert.deepEqual(
    listSittings().map(({ id }) => id),
    ["third", family.id],
  );
});

test("someone who is removed leaves a seat without a name", () => {
  store([family]);
  forgetPerson("さくら");
  assert.deepEqual(namesOf(latestOf(family)), ["", ""]);
});

test("old sittings go, but never the last of ぴったり", () => {
  store([justRight, family]);
  for (let count = 0; count < 10; count++) keepSitting(sittingOf("", `${count}`));
  assert.equal(listSittings().length, 9);
  assert.deepEqual(listSittings().at(-1), justRight);
});

test("what cannot be read is not offered, and stays stored", () => {
  const unread = [
    { ...family, version: 2 },
    { ...family, query: "cards=3" },
    { ...family, seats: [] },
    null,
  ];
  store(unread);
  assert.deepEqual(listSittings(), []);
  keepSitting(justRight);
  assert.deepEqual(JSON.parse(localStorage.getItem(`${PREFIX}sittings`)), [justRight, ...unread]);
});

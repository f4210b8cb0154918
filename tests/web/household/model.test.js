// What follows from a declaration, checked for every collection at once on seeded households.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import fc from "fast-check";
import { filesIn } from "../../../scripts/lib/files.js";
import {
  contentsToBackUp,
  readBackupFile,
  restore,
  writeBackupFile,
} from "../../../web/household/backup/index.js";
import { COLLECTIONS } from "../../../web/household/collections.js";
import { mergeRow } from "../../../web/household/contents.js";
import {
  eraseDeck,
  eraseEverything,
  finishLeavings,
  mergePeople,
  removePerson,
} from "../../../web/household/erasure.js";
import { expire } from "../../../web/household/expiry.js";
import { textOf } from "../../../web/household/store/rows.js";
import { changeWhole, readWhole } from "../../../web/household/store/whole.js";
import { FakeStorage } from "../fake-platform.js";
import { allStoredText, browser, DAY_MS, freshBrowser, mendStorage } from "../simulated-browser.js";
import { SAMPLES } from "./samples.js";

const PEOPLE = ["id-of-takeshi", "id-of-mama", "id-of-sakura"];
const LINEAGES = ["d-aaaaaaaaaaaaa", "d-bbbbbbbbbbbbb"];

/** What a record is about follows from its number, so that two devices' copies of it agree on that. */
const orderFor = (number, version) => ({
  number,
  version,
  person: PEOPLE[number % 3],
  other: PEOPLE[(number + 1) % 3],
  name: `name-of-${PEOPLE[number % 3]}`,
  lineage: LINEAGES[(number >> 1) % 2],
  title: `title-of-${LINEAGES[(number >> 1) % 2]}`,
});

const DECLARATIONS = COLLECTIONS.map(({ declaration }) => declaration);
const everything = DECLARATIONS.flatMap((_, kind) =>
  [0, 1, 2, 3].map((number) => [kind, number, 1]),
);

/** A household, as the collection, number and version of each record. */
const households = fc.array(
  fc.tuple(fc.nat(DECLARATIONS.length - 1), fc.nat(11), fc.integer({ min: 1, max: 4 })),
  { minLength: 40, maxLength: 120 },
);

const check = (...given) => fc.assert(fc.asyncProperty(...given), { seed: 25, numRuns: 8 });

async function deviceWith(records) {
  await freshBrowser();
  await changeWhole(COLLECTIONS, (contents) => {
    for (const [kind, number, version] of records) {
      const value = SAMPLES[DECLARATIONS[kind].name](orderFor(number, version));
      mergeRow(contents, DECLARATIONS[kind], { value, changed: browser.now + version });
    }
  });
}

const backupText = async () => (await writeBackupFile(await contentsToBackUp())).text();

async function restoreText(text) {
  const { contents, error } = await readBackupFile(new Blob([text]));
  assert.equal(error, undefined);
  return restore(contents, new Map());
}

/** Every record as a line, in order. */
async function linesOf(isWanted = () => true) {
  const contents = [...(await readWhole(COLLECTIONS))].filter(([declaration]) =>
    isWanted(declaration),
  );
  return contents
    .flatMap(([{ name }, rows]) =>
      [...rows.values()].map(({ value }) => `${name} ${textOf(value)}`),
    )
    .sort();
}

test("every collection is listed, and has a sample that it accepts", () => {
  const sources = filesIn(["web"], /\.js$/).map((file) => readFileSync(file, "utf8"));
  const names = DECLARATIONS.map(({ name }) => name).sort();
  const declared = sources.join("").match(/new (Local)?Collection\(/g);
  assert.equal(new Set(names).size, [...declared, "settings"].length);
  assert.deepEqual(Object.keys(SAMPLES).sort(), names);
  for (const { name, isValid } of DECLARATIONS) {
    for (const number of [0, 1]) assert.ok(isValid(SAMPLES[name](orderFor(number, 1))), name);
    for (const junk of [null, 5, {}, []]) assert.ok(!isValid(junk), name);
  }
});

test("back up, erase everything and restore: the same household, and again adds nothing", () =>
  check(households, async (records) => {
    await deviceWith(records);
    const file = await backupText();
    await eraseEverything();
    assert.equal(await allStoredText(), "[]\n[[],[]]");
    await restoreText(file);
    assert.equal(await backupText(), file);
    assert.equal((await restoreText(file)).size, 0);
    assert.equal(await backupText(), file);
  }));

test("two devices' backups give the same household in either order", () =>
  check(households, households, async (...devices) => {
    const files = [];
    for (const records of devices) {
      await deviceWith(records);
      files.push(await backupText());
    }
    const outcomes = [];
    for (const order of [files, [...files].reverse()]) {
      await freshBrowser();
      for (const file of order) await restoreText(file);
      outcomes.push(await linesOf(({ isDevicesOwn }) => !isDevicesOwn));
    }
    assert.deepEqual(...outcomes);
  }));

test("nothing is left of a person who is removed, and nobody inherits", () =>
  check(households, async (records) => {
    await deviceWith([...everything, ...records]);
    const mentions = async (id) => (await linesOf()).filter((line) => line.includes(id)).length;
    const [gone, ...others] = PEOPLE;
    const before = await Promise.all(others.map(mentions));
    await removePerson(gone);
    assert.doesNotMatch((await allStoredText()) + (await backupText()), /takeshi/);
    for (const [index, id] of others.entries()) {
      assert.ok((await mentions(id)) > 0 && (await mentions(id)) <= before[index]);
    }
  }));

test("someone who is merged leaves only a former id, and every record stays readable", async () => {
  await deviceWith(everything);
  await mergePeople(PEOPLE[0], PEOPLE[1]);
  const left = (await linesOf()).filter((line) => line.includes("takeshi"));
  assert.deepEqual(
    left.map((line) => line.split(" ")[0]),
    ["person"],
  );
  assert.equal((await allStoredText()).match(/takeshi/g).length, 1);
  const file = await backupText();
  await freshBrowser();
  await restoreText(file);
});

test("a merge or a removal whose page closed before the database's part is finished later", async () => {
  for (const leave of [() => removePerson(PEOPLE[0]), () => mergePeople(PEOPLE[0], PEOPLE[1])]) {
    await deviceWith(everything);
    await leave();
    const whole = await linesOf();
    await deviceWith(everything);
    let halfDone;
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      halfDone ??= { ...localStorage };
      throw new DOMException("", "AbortError");
    };
    await assert.rejects(leave());
    IDBObjectStore.prototype.put = put;
    globalThis.localStorage = Object.assign(new FakeStorage(), halfDone);
    await finishLeavings();
    assert.deepEqual(await linesOf(), whole);
  }
});

test("nothing is left of a deck that is deleted, and Undo brings it all back", () =>
  check(households, async (records) => {
    await deviceWith([...everything, ...records]);
    // A room has told its other devices, and takes the deck up again at its next deal.
    const goesWithDeck = ({ withoutDeck }) => !withoutDeck;
    const before = await linesOf(goesWithDeck);
    const undo = await eraseDeck(LINEAGES[0]);
    assert.doesNotMatch((await allStoredText()) + (await backupText()), /aaaaaaaaaaaaa/);
    assert.match(await allStoredText(), /bbbbbbbbbbbbb/);
    await undo();
    assert.deepEqual(await linesOf(goesWithDeck), before);
  }));

for (const [what, change] of [
  ["a restore", restoreText],
  ["removing a person", () => removePerson(PEOPLE[0])],
  ["deleting a deck", () => eraseDeck(LINEAGES[0])],
]) {
  test(`${what} happens entirely or not at all, whichever request fails`, async () => {
    await deviceWith(DECLARATIONS.map((_, kind) => [kind, 7, 2]));
    const file = await backupText();
    await deviceWith(DECLARATIONS.map((_, kind) => [kind, 0, 1]));
    const before = await linesOf();
    for (let request = 1; ; request++) {
      browser.failsAt = request;
      const [{ status }] = await Promise.allSettled([change(file)]);
      mendStorage();
      if (status === "fulfilled") break;
      assert.deepEqual(await linesOf(), before, `request ${request}`);
    }
    assert.notDeepEqual(await linesOf(), before);
  });
}

test("a restore that localStorage has no room for changes nothing", async () => {
  await deviceWith(everything);
  const file = await backupText();
  await freshBrowser();
  browser.localStorageIsFull = true;
  await assert.rejects(restoreText(file));
  mendStorage();
  assert.deepEqual(await linesOf(), []);
});

test("one visit with the date years ahead loses nothing that an ordinary day keeps", async () => {
  const outcomes = [];
  for (const jump of [2, 3000]) {
    await deviceWith(everything);
    const start = browser.now;
    for (const day of [0, jump, 4]) {
      browser.now = start + day * DAY_MS;
      await expire();
    }
    outcomes.push(await linesOf());
  }
  assert.deepEqual(...outcomes);
});

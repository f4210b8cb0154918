import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import {
  contentsToBackUp,
  isBackupDue,
  noteBackup,
  peopleOfBackup,
  readBackupFile,
  restore,
  writeBackupFile,
} from "../../../web/household/backup/index.js";
import { mergePeople } from "../../../web/household/erasure.js";
import { addPerson, changePerson, everyone, nameOf } from "../../../web/household/people.js";
import { results } from "../../../web/household/results/collections.js";
import { allResults, bestsBeside, recallsOf } from "../../../web/household/results/index.js";
import { savedGames, unfinishedGames } from "../../../web/household/saved-games.js";
import { browser, DAY_MS, freshBrowser, sampleResult, Tab } from "../simulated-browser.js";

const backupText = async () => (await writeBackupFile(await contentsToBackUp())).text();
const read = (text) => readBackupFile(new Blob([text]));
const play = ({ id }) =>
  new Tab("players=human&cards=8", { seats: [{ person: id }] }).finish().status();
const players = async () => (await allResults()).map(({ seats }) => nameOf(seats[0].person)).sort();

/** Gives the file of a device on which this person has played, and moves to a new one. */
async function fileOf(known) {
  await play(addPerson(known));
  const { contents } = await read(await backupText());
  await freshBrowser();
  return contents;
}

beforeEach(() => freshBrowser());

test("あなた renamed on two devices is two people, and nothing is asked", async () => {
  const file = await fileOf({ name: "たろう" });
  await play(addPerson({ name: "ママ" }));
  const { known, doubts } = await peopleOfBackup(file);
  assert.deepEqual(doubts, []);
  await restore(file, known);
  assert.deepEqual(await players(), ["たろう", "ママ"]);
});

test("someone who has played unnamed on her new phone is asked whether the file is hers", async () => {
  const file = await fileOf({ name: "ママ" });
  const own = addPerson();
  assert.deepEqual((await peopleOfBackup(file)).doubts[0].candidates, [own]);
});

test("a name that is here already makes a question, and its answer lasts", async () => {
  const file = await fileOf({ name: "さくら" });
  const own = addPerson({ name: "さくら " });
  const { doubts } = await peopleOfBackup(file);
  assert.deepEqual(doubts[0].candidates, [own]);
  await restore(file, new Map([[doubts[0].person.id, own.id]]));
  assert.equal(everyone().length, 1);
  assert.deepEqual((await peopleOfBackup(file)).doubts, []);
});

test("an old backup undoes neither a rename nor a merge", async () => {
  const [one, other] = [addPerson({ name: "サクラ" }), addPerson({ name: "さくら" })];
  await play(one);
  const { contents } = await read(await backupText());
  await mergePeople(one.id, other.id);
  changePerson(other.id, { name: "桜" });
  await restore(contents, (await peopleOfBackup(contents)).known);
  assert.deepEqual([await players(), everyone().length], [["桜"], 1]);
});

test("a game that two devices share under two names makes a question", async () => {
  await play(addPerson({ name: "たろう" }));
  const [shared] = await allResults();
  const { contents } = await read(await backupText());
  for (const [name, isAsked] of [
    ["ママ", true],
    ["たろう", false],
    ["", false],
  ]) {
    await freshBrowser();
    const own = addPerson({ name });
    await results.put({ ...shared, seats: [{ ...shared.seats[0], person: own.id }] });
    const { known, doubts } = await peopleOfBackup(contents);
    assert.deepEqual([...known.values()], isAsked ? [] : [own.id]);
    assert.deepEqual(doubts[0]?.candidates, isAsked ? [own] : undefined);
  }
});

test("a game that has been finished since the backup does not come back unfinished", async () => {
  const tab = new Tab("players=human&cards=8").takePairs(1);
  const { contents } = await read(await backupText());
  await tab.finish().status();
  savedGames.remove(tab.autosave.slot);
  assert.equal((await restore(contents, new Map())).size, 0);
  await freshBrowser();
  assert.equal((await restore(contents, new Map())).get("saved"), 1);
});

test("a family's file of version 1 opens whole", async () => {
  const text = readFileSync("tests/fixtures/backup-v1.json", "utf8");
  const { contents } = await read(text);
  await restore(contents, new Map());
  const valuesIn = (file) => JSON.parse(file).records.map(([name, , value]) => [name, value]);
  assert.deepEqual(new Set(valuesIn(await backupText())), new Set(valuesIn(text)));
  assert.deepEqual(await players(), ["あなた", "あなた", "さくら"]);
  assert.equal(unfinishedGames().length, 2);
});

test("a file that is not whole names the cause, and one laid out anew is whole", async () => {
  await play(addPerson({ name: "ママ" }));
  const text = await backupText();
  for (const [spoilt, error] of [
    [text.slice(0, -40), "cut"],
    [text.replace("ママ", "パパ"), "damaged"],
    [text.replace('"records":[', '"records":[['), "damaged"],
    [text.replace('"version":1', '"version":2'), "newer-version"],
    [readFileSync("tests/fixtures/deck-v1.json", "utf8"), "deck-file"],
    ["null", "wrong-file"],
    ["", "wrong-file"],
    [`\ufeff${JSON.stringify(JSON.parse(text), null, 2).replaceAll("\n", "\r\n")}`, undefined],
  ]) {
    assert.equal((await read(spoilt)).error, error);
  }
  assert.equal((await readBackupFile({ size: 4e8 + 1 })).error, "too-large");
});

test("a reminder needs much to lose and no recent backup, whatever the clock once said", async () => {
  assert.equal(await isBackupDue(), false);
  await Promise.all(Array.from({ length: 50 }, (_, number) => results.put(sampleResult(number))));
  assert.equal(await isBackupDue(), true);
  browser.now += 365 * DAY_MS;
  noteBackup();
  browser.now -= 365 * DAY_MS;
  assert.equal(await isBackupDue(), false);
  browser.now += 31 * DAY_MS;
  assert.equal(await isBackupDue(), true);
});

test("finishing a game reads no more rows among 300 results than among 3", async () => {
  const costs = [];
  for (const count of [3, 300]) {
    await freshBrowser();
    const person = addPerson();
    const seats = [{ person: person.id, pairs: 4, recall: null }];
    const fields = { setup: "players=human&cards=8", seats };
    await Promise.all(
      Array.from({ length: count }, (_, at) => results.put(sampleResult(at, fields))),
    );
    browser.rows = 0;
    await play(person);
    await Promise.all([bestsBeside(sampleResult(0, fields)), recallsOf(person.id)]);
    costs.push(browser.rows);
  }
  assert.equal(...costs);
});

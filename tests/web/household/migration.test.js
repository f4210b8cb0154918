// What each release stored, in a browser and in a file. Decks, words, rooms and classes have their own tests.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { stickersOf } from "../../../web/features/child/path.js";
import { contentsToBackUp, readBackupFile, restore } from "../../../web/household/backup/index.js";
import { datesPlayedBy } from "../../../web/household/days.js";
import { eraseDeck } from "../../../web/household/erasure.js";
import { everyone, nameOf, personCalled } from "../../../web/household/people.js";
import { contests, firstAttempts } from "../../../web/household/races.js";
import {
  allResults,
  attemptOf,
  countDamaged,
  latestReplays,
  recallsOf,
} from "../../../web/household/results/index.js";
import { unfinishedGames } from "../../../web/household/saved-games.js";
import { seatAnimals } from "../../../web/household/seats.js";
import { seriesOfKind } from "../../../web/household/series.js";
import { Engine } from "../../wasm/module.js";
import {
  browser,
  freshBrowser,
  mendStorage,
  PREFIX,
  reopenPage,
  Tab,
} from "../simulated-browser.js";

const textOf = (name) => readFileSync(`tests/fixtures/${name}.json`, "utf8");
const fixture = (name) => JSON.parse(textOf(name));
const idOf = (name) => personCalled(name).id;
const namesIn = ({ seats }) => seats.map(({ person }) => (person ? nameOf(person) : null));

const { contests: oldContests, firsts } = fixture("races-v1");
const KEYS = {
  ...fixture("storage-v1-people"),
  [`${PREFIX}animals`]: textOf("animals-v1"),
  [`${PREFIX}sittings`]: textOf("sittings-v1"),
};
const DATABASES = {
  "shinkei-suijaku": fixture("database-v1"),
  "shinkei-suijaku:race": {
    contests: { [oldContests[0].code]: oldContests[0] },
    firsts: { [firsts[0].deal]: firsts[0] },
  },
};

async function migrated(keys, databases) {
  await freshBrowser(keys, databases);
  await reopenPage();
}

/** With people's ids, which are random, replaced by their names. */
async function household() {
  const counts = [...(await contentsToBackUp())].map(([{ name }, rows]) => [name, rows.size]);
  return { counts, results: (await allResults()).map(namesIn) };
}

test("the first release's games, results and last setup", async () => {
  await migrated(fixture("release/storage"));
  assert.equal(unfinishedGames().length, 3);
  const old = fixture("release/records").results.map(({ id }) => id);
  assert.deepEqual((await allResults()).map(({ id }) => id).sort(), old.sort());
  const you = idOf("あなた");
  assert.equal((await attemptOf(you, "2026-12-20")).outcome, "cleared");
  assert.deepEqual(datesPlayedBy(you), ["2026-12-20", "2026-12-21"]);

  await migrated(fixture("storage-v1"));
  assert.deepEqual(unfinishedGames().map(namesIn), [["さくら", null]]);
  assert.deepEqual(seriesOfKind("sitting").map(namesIn), [["さくら", null]]);
  assert.equal(localStorage[`${PREFIX}lang`], '"en"');
});

test("results that were waiting for the database are as those that it had", async () => {
  await migrated({}, { "shinkei-suijaku": fixture("database-v1") });
  const [results, recalls] = [(await allResults()).map(namesIn), await recallsOf(idOf("さくら"))];
  assert.deepEqual(results, [["さくら", "パパ"], ["あなた"], ["あなた"], ["さくら"]]);
  assert.equal((await latestReplays()).length, 3);
  await migrated(fixture("storage-v1-seats"));
  // Only the saved game says whose a day's unfinished attempt is.
  assert.deepEqual((await allResults()).map(namesIn), results.with(2, ["さくら"]));
  assert.deepEqual(await recallsOf(idOf("さくら")), recalls);
});

test("names, ages, animals, children, sittings and races become people's", async () => {
  await migrated(KEYS, DATABASES);
  const known = everyone().map(({ name, animal, age }) => [name, animal, age]);
  for (const person of [
    ["はな", "cat", "adult"],
    ["さくら", "rabbit", null],
    ["", "cat", "small-child"],
  ]) {
    assert.ok(
      known.some((one) => `${one}` === `${person}`),
      `${person}`,
    );
  }
  assert.deepEqual(stickersOf(idOf("ねこ")), ["🐌"]);
  assert.equal(seatAnimals.get()[1], "frog");

  const [family, justRight] = seriesOfKind("sitting");
  assert.deepEqual(Engine.wins(family), { games: 4, bySeat: [2, 1] });
  const people = [{ recalls: [], age: "small-child" }];
  assert.equal(Engine.next(family, { people }).query, "faces=pictures&cards=8&tries=2,1");
  assert.deepEqual(namesIn(justRight), ["はな", null]);
  assert.equal(justRight.seats[1].computer, "just-right");

  const [contest] = await contests.all();
  assert.deepEqual([contest.person, contest.friend], [idOf("はな"), { name: "ゆう" }]);
  assert.equal((await firstAttempts.all())[0].code, firsts[0].code);
});

test("someone who was removed does not come back for the animal that they left", async () => {
  await migrated({ [`${PREFIX}animals`]: textOf("animals-v1") });
  assert.deepEqual(
    everyone().map(({ name, animal }) => [name, animal]),
    [["", "cat"]],
  );
});

test("a sitting's unfinished game has the sitting's seats", async () => {
  const [, activity] = fixture("sittings-v1");
  const { engine } = new Tab(activity.query);
  const slot = { id: "a", at: 1, query: activity.query, save: engine.save(), names: [], activity };
  await migrated({
    [`${PREFIX}sittings`]: textOf("sittings-v1"),
    [`${PREFIX}game:a`]: JSON.stringify(slot),
  });
  const { seats } = seriesOfKind("sitting").find(({ id }) => id === activity.id);
  assert.deepEqual(Engine.seatIds(unfinishedGames()[0].seats), Engine.seatIds(seats));
});

test("a sitting and a race on an edited deck are deleted with it", async () => {
  const [{ deck, ...entry }] = fixture("decks-00a9439").library;
  const query = `deck=${deck.id}&cards=4`;
  const [sitting] = fixture("sittings-v1");
  await migrated(
    { [`${PREFIX}sittings`]: JSON.stringify([{ ...sitting, query }]) },
    {
      "shinkei-suijaku": { library: { [entry.id]: { ...entry, deck } } },
      "shinkei-suijaku:race": { contests: { a: { ...oldContests[0], query } } },
    },
  );
  const counts = async () => [seriesOfKind("sitting").length, await contests.count()];
  assert.deepEqual(await counts(), [1, 1]);
  await eraseDeck(deck.lineage);
  assert.deepEqual(await counts(), [0, 0]);
});

test("the old copy goes only once the new one is whole, wherever it is interrupted", async () => {
  await migrated(KEYS, DATABASES);
  const whole = await household();
  for (let request = 1, hasFailed = true; hasFailed; request++) {
    await freshBrowser(KEYS, DATABASES);
    browser.failsAt = request;
    hasFailed = await reopenPage().then(
      () => false,
      () => true,
    );
    if (hasFailed) assert.deepEqual({ ...localStorage }, KEYS);
    mendStorage();
    await reopenPage();
    assert.deepEqual(await household(), whole, `request ${request}`);
    assert.equal((await indexedDB.databases()).length, 1);
    assert.ok(Object.keys(KEYS).every((key) => !(key in localStorage)));
  }
});

test("migrating the same again adds nothing", async () => {
  await migrated(KEYS);
  const once = await household();
  Object.assign(localStorage, KEYS);
  await reopenPage();
  assert.deepEqual(await household(), once);
});

for (const [name, count] of [
  ["release/records", 11],
  ["records-v1", 3],
  ["records-v1-seats", 4],
  ["records-v2", 2],
]) {
  test(`the file ${name} is restored, once`, async () => {
    await freshBrowser();
    const { contents } = await readBackupFile(new Blob([textOf(name)]));
    assert.equal((await restore(contents, new Map())).get("results"), count);
    assert.equal((await restore(contents, new Map())).size, 0);
  });
}

test("a result that was damaged is counted until a file brings it back", async () => {
  await migrated({ [`${PREFIX}result:2026-12-25`]: "{" });
  assert.equal(await countDamaged(await allResults()), 1);
  await restore((await readBackupFile(new Blob([textOf("records-v1")]))).contents, new Map());
  assert.equal(await countDamaged(await allResults()), 0);
});

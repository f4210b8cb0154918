import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import {
  mergeRegister,
  nameOf,
  personNamed,
  register,
  YOU,
} from "../../../../web/features/people/index.js";
import { careerOf } from "../../../../web/features/records/careers.js";
import { isLate, runOf } from "../../../../web/features/records/days.js";
import { readRecordsFile, recordsFile } from "../../../../web/features/records/file.js";
import { pageOf } from "../../../../web/features/records/pages.js";
import { isResult } from "../../../../web/features/records/results.js";
import { groupOf, trendOf } from "../../../../web/features/records/standings.js";
import { database } from "../../../../web/platform/database.js";
import { listSlots } from "../../../../web/table/saving/slots.js";
import { Engine } from "../../../wasm/module.js";
import {
  browser,
  freshBrowser,
  PREFIX,
  records,
  sampleResult,
  storedResults,
  Tab,
} from "../../simulated-browser.js";

const SOLO = "players=human&cards=12";
const fixture = (name) =>
  readFileSync(new URL(`../../../fixtures/${name}`, import.meta.url), "utf8");
const read = (text) => readRecordsFile(new Blob([text]));
const samples = (count) => Array.from({ length: count }, (_, number) => sampleResult(number));
const counts = (given) => ({ added: 0, restored: 0, known: 0, skipped: 0, ...given });
const reportKeys = () => Object.keys(localStorage).filter((key) => key.includes(":result:"));
const exported = async () => JSON.parse(await recordsFile(await storedResults()).text());

beforeEach(() => freshBrowser());

for (const [storage, file] of [
  ["storage-v1.json", "records-v1.json"],
  ["release/storage.json", "release/records.json"],
  ["storage-v1-seats.json", "records-v1-seats.json"],
]) {
  const [stored, content] = [storage, file].map((name) => JSON.parse(fixture(name)));

  test(`${storage} opens whole, however often the move is interrupted`, async () => {
    await freshBrowser(stored);
    const waiting = reportKeys();
    for (let room = 0; room < waiting.length; room++) {
      browser.databaseRoom = room;
      assert.deepEqual(await exported(), content);
      assert.deepEqual(reportKeys(), waiting);
    }
    browser.databaseRoom = Infinity;
    assert.deepEqual(await exported(), content);
    assert.deepEqual(reportKeys(), []);
    // As if the tab had closed between the database's commit and the clearing of the keys.
    Object.assign(localStorage, stored);
    assert.deepEqual(await exported(), content);
    for (const { save, turns } of listSlots()) assert.equal(Engine.inspect(save).turns, turns);
  });

  test(`${file} imports, exports as the same file, and adds nothing twice`, async () => {
    const { results } = await read(fixture(file));
    assert.deepEqual(await records.import(results), counts({ added: results.length }));
    assert.deepEqual(await records.import(results), counts({ known: results.length }));
    assert.deepEqual(await exported(), content);
  });
}

test("version 1 of the database opens whole", async () => {
  const opened = await database();
  for (const [name, entries] of Object.entries(JSON.parse(fixture("database-v1.json")))) {
    for (const [key, value] of Object.entries(entries)) {
      await opened.put(name, value, name === "replays" ? undefined : key);
    }
  }
  assert.deepEqual(await exported(), JSON.parse(fixture("records-v1-seats.json")));
  for (const { save } of await records.replays()) assert.ok(Engine.inspect(save).over);
  assert.deepEqual(Engine.rankOf(await records.recallsOf("さくら")).unread, []);
  assert.deepEqual(await records.namesUsed(), ["さくら", "パパ"]);
});

test("what an old tab writes later is picked up, but replaces no first attempt", async () => {
  const write = (key, result) => localStorage.setItem(PREFIX + key, JSON.stringify(result));
  const begun = sampleResult(1, { daily: "2026-12-25", outcome: "begun" });
  write("result:2026-12-25", begun);
  await storedResults();
  write("result:2026-12-25", sampleResult(2, { daily: "2026-12-25" }));
  write("result:sample-3", sampleResult(3));
  assert.deepEqual(await storedResults(), [begun, sampleResult(3)]);
  write("result:2026-12-25", { ...begun, outcome: "cleared" });
  assert.equal((await records.attempt("2026-12-25")).outcome, "cleared");
});

test("30,000 results import with progress, and finishing a game then reads and writes no more rows", async () => {
  const cost = async () => {
    browser.rows = 0;
    await new Tab("mode=time-attack").finish().status();
    return browser.rows;
  };
  const withNone = await cost();
  const shares = [];
  const { results } = await readRecordsFile(recordsFile(samples(30_000)));
  const imported = await records.import(results, (share) => shares.push(share));
  assert.deepEqual(imported, counts({ added: 30_000 }));
  assert.ok(shares.length >= 10 && shares.at(-1) > 0.9);
  assert.equal(await cost(), withNone);
});

test("more results than the first version's limit can be read back", async () => {
  assert.equal((await readRecordsFile(recordsFile(samples(50_001)))).results.length, 50_001);
});

test("version 2 of the file opens whole, and is written the same", async () => {
  const text = fixture("records-v2.json");
  const { results, more } = await read(text);
  mergeRegister(more.people);
  await records.import(results);
  assert.equal(nameOf(YOU), "たろう");
  const written = recordsFile(await storedResults(), { people: register.get() });
  assert.deepEqual(JSON.parse(await written.text()), JSON.parse(text));
});

test("an import that does not fit adds nothing", async () => {
  browser.databaseRoom = 500;
  await assert.rejects(records.import(samples(2000)), { name: "QuotaExceededError" });
  assert.deepEqual(await storedResults(), []);
});

test("damage is counted wherever it happened, and a backup restores it", async () => {
  const backup = [...samples(2), sampleResult(2, { daily: "2026-12-01" })];
  await records.import(backup.slice(0, 2));
  await (await database()).put(
    "results",
    [[backup[0].id, { ...backup[0], ms: "?" }]],
    pageOf(backup[0].id),
  );
  await (await database()).put("results", "?", pageOf(backup[1].id));
  localStorage[`${PREFIX}result:2026-12-01`] = '{"id":"sam';
  assert.equal((await records.results()).damaged, 3);
  assert.deepEqual(await records.import(backup), counts({ restored: 3 }));
  assert.deepEqual(await records.results(), { results: backup, damaged: 0, isUnread: false });
});

test("an import counts what was added, known and skipped", async () => {
  const day = (number, daily, outcome = "cleared") =>
    sampleResult(number, { id: `${number}-x`, daily, outcome });
  await records.import([day(1, "2026-12-01"), day(3, "2026-12-02", "begun"), sampleResult(9)]);
  const file = [day(2, "2026-12-01"), day(2, "2026-12-02"), sampleResult(9), sampleResult(10)];
  assert.deepEqual(await records.import(file), counts({ added: 2, known: 1, skipped: 1 }));
  assert.equal((await records.attempt("2026-12-01")).id, "1-x");
  assert.equal((await records.attempt("2026-12-02")).id, "2-x");
});

test("unknown fields are dropped", async () => {
  const result = sampleResult(1, { seats: [{ person: "a", pairs: 12, recall: null }] });
  const content = JSON.parse(await recordsFile([result]).text());
  content.results[0].junk = content.results[0].seats[0].junk = "x".repeat(5_000_000);
  await records.import((await read(JSON.stringify(content))).results);
  assert.deepEqual(await (await database()).getAll("results"), [[[result.id, result]]]);
});

test("a file opens after an editor has laid it out anew, but not after a change", async () => {
  const text = fixture("records-v1-seats.json");
  const content = JSON.parse(text);
  const sortKeys = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  const edited = `\ufeff${JSON.stringify(content, sortKeys, "\t").replaceAll("\n", "\r\n")}`;
  assert.deepEqual((await read(edited)).results, content.results);
  for (const [spoilt, error] of [
    ["", "wrong-file"],
    ["null", "wrong-file"],
    ['{"name":"other app"}', "wrong-file"],
    [text.slice(0, -40), "damaged"],
    [text.replace('"turns":', '"turns":1'), "damaged"],
    [text.replace("さくら", "すみれ"), "damaged"],
    [JSON.stringify({ ...content, results: [null] }), "damaged"],
    [JSON.stringify({ ...content, version: 3 }), "newer-version"],
    [JSON.stringify({ ...content, more: { people: [] } }), "damaged"],
  ]) {
    assert.deepEqual(await read(spoilt), { error });
  }
  assert.deepEqual(await readRecordsFile({ size: 200_000_001 }), { error: "too-large" });
});

test("the latest 200 games keep their replays", async () => {
  const tab = new Tab("players=human&cards=4", { hasRecords: false });
  const ids = Array.from({ length: 203 }, () => tab.reset().finish().autosave.id);
  assert.equal((await storedResults()).length, 203);
  const kept = await (await database()).getAllKeysFromIndex("replays", "at");
  assert.deepEqual(kept, ids.slice(-200));
});

test("the receipt gives the best of the setup, whoever moved first", async () => {
  const tab = new Tab(SOLO);
  const bestAfter = async (ms) => (await tab.reset().tap().wait(ms).finish().autosave.receipt).best;
  const first = await bestAfter(3000);
  assert.deepEqual([first.result.id, first.clears], [tab.autosave.id, 1]);
  assert.deepEqual(await bestAfter(4000), { result: first.result, clears: 2 });
  assert.equal((await bestAfter(2000)).result.id, tab.autosave.id);
  await tab.start("cards=12&first=2").finish().status();
  assert.equal((await storedResults()).at(-1).setup, "cards=12");
});

test("deleting a setup takes its best, its replays and its evidence with it", async () => {
  await new Tab(SOLO).finish().status();
  await new Tab("cards=12", { names: ["さくら"] }).finish().status();
  await records.delete((stored) => isResult(stored) && groupOf(stored) === `?${SOLO}`);
  assert.equal((await records.replays()).length, 1);
  assert.deepEqual(await records.recallsOf(YOU), []);
  assert.equal((await new Tab(SOLO).finish().autosave.receipt).best.clears, 1);
  new Tab(SOLO, { hasRecords: false }).finish();
  await records.delete(() => true);
  assert.deepEqual([await storedResults(), await records.people()], [[], []]);
});

test("people are renamed, joined and removed, and travel in the file", async () => {
  const play = (names) => new Tab("cards=12", { names }).finish().status();
  await play(["さくら", "パパ"]);
  await play(["パパ", "サクラ"]);
  await play(["さくら", "パパ"]);
  new Tab("", { names: ["サクラ", "ママ"] }).tap();
  await records.rename("サクラ", "さくら");
  const { results } = await readRecordsFile(recordsFile(await storedResults()));
  const tally = { won: 2, lost: 1, drawn: 0 };
  const career = { games: 3, tally, against: new Map([["パパ", tally]]) };
  assert.deepEqual(careerOf(personNamed("さくら"), results), career);
  assert.deepEqual((await records.replays())[1].names, ["パパ", "さくら"]);

  await records.rename("パパ", null);
  assert.deepEqual(await records.namesUsed(), ["さくら", "ママ"]);
  assert.equal((await storedResults()).length, 3);

  await freshBrowser();
  await records.import(results);
  assert.equal((await records.recallsOf("パパ")).length, 3);
});

test("whoever plays alone is the same person after a rename, here and on another device", async () => {
  const play = (names = []) => new Tab(SOLO, { names }).finish().status();
  const gamesByName = async () =>
    (await records.people()).map(({ id, recalls }) => [nameOf(id), recalls.length]);
  await play();
  const earlier = recordsFile(await storedResults());
  await records.rename(YOU, "たろう");
  await play();
  await play(["たろう"]);
  assert.deepEqual(await gamesByName(), [["たろう", 3]]);

  const later = recordsFile(await storedResults(), { people: register.get() });
  await freshBrowser();
  for (const file of [earlier, later, earlier]) {
    const { results, more } = await readRecordsFile(file);
    mergeRegister(more.people);
    await records.import(results);
  }
  assert.deepEqual(await gamesByName(), [["たろう", 3]]);
});

test("a rename that cannot be stored changes nothing", async () => {
  await new Tab(SOLO, { names: ["さくら"] }).finish().status();
  browser.databaseRoom = 0;
  await assert.rejects(records.rename("さくら", "すみれ"));
  assert.equal(nameOf("さくら"), "さくら");
});

test("joint winners win, and only a level table is a draw", () => {
  const game = (...pairs) =>
    sampleResult(1, { seats: pairs.map((count, seat) => ({ person: `${seat}`, pairs: count })) });
  assert.deepEqual(careerOf("0", [game(3, 3, 0), game(2, 2, 2)]).tally, {
    won: 1,
    lost: 0,
    drawn: 1,
  });
});

test("the results of a deck's versions stand together", () => {
  const [first, second] = ["d-0123456789abc", "d-abc0123456789"];
  const played = (deck, fields) =>
    sampleResult(1, {
      setup: Engine.check(`players=human&deck=${deck}&cards=8`).setup.query,
      ...fields,
    });
  assert.equal(groupOf(played(second, { lineage: first })), groupOf(played(first)));
  assert.notEqual(groupOf(played(second)), groupOf(played(first)));
});

test("a deal that was begun before and left gives no evidence", async () => {
  new Tab(`${SOLO}&deal=7`).miss();
  await new Tab(`${SOLO}&deal=7`).finish().status();
  assert.deepEqual(await records.recallsOf(YOU), []);
  await new Tab(`${SOLO}&deal=8`).finish().status();
  assert.equal((await records.recallsOf(YOU)).length, 1);
});

test("the run of days counts those finished on the day, up to today or yesterday", async () => {
  const day = (daily, fields) => sampleResult(1, { daily, late: false, ...fields });
  const results = [
    day("2026-02-26"),
    day("2026-02-27", { late: true }),
    day("2026-02-28", { outcome: "time-up" }),
    day("2026-03-01", { relaxed: true }),
    day("2026-03-02", { outcome: "begun" }),
  ];
  const march = Array.from({ length: 21 }, (_, days) => day(`2026-03-${10 + days}`));
  await records.import([...results, ...march]);
  const runOn = async (date) =>
    Object.values(await runOf((dates) => records.attemptsOn(dates), `2026-${date}`));
  assert.deepEqual(await Promise.all(["03-01", "03-02", "03-03", "03-30", "03-31"].map(runOn)), [
    [2, true],
    [2, false],
    [0, false],
    [21, true],
    [21, false],
  ]);
});

test("a result that does not say whether it was late is judged by its id", () => {
  const id = `${new Date(2026, 11, 25, 23, 59).getTime().toString(36)}-x`;
  assert.ok(!isLate(sampleResult(1, { id, daily: "2026-12-25" })));
  assert.ok(isLate(sampleResult(1, { id, daily: "2026-12-24" })));
});

test("a trend says when it leaves time-ups out", () => {
  const clears = samples(2);
  assert.deepEqual(trendOf(clears), { games: clears, onlyClears: false });
  const mixed = [...clears, sampleResult(2, { outcome: "time-up" })];
  assert.deepEqual(trendOf(mixed), { games: clears, onlyClears: true });
});

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { beforeEach, test } from "node:test";
import { datesOf, isLate, monthsAfter, runOf } from "../../../../web/features/records/days.js";
import { careerOf, personsOf, YOU } from "../../../../web/features/people/index.js";
import { readRecordsFile, recordsFile } from "../../../../web/features/records/file.js";
import { pageOf } from "../../../../web/features/records/pages.js";
import { isResult } from "../../../../web/features/records/results.js";
import { groupOf, trendOf } from "../../../../web/features/records/standings.js";
import { database } from "../../../../web/platform/database.js";
import { listSlots } from "../../../../web/table/saving/slots.js";
import { Engine } from "../../../wasm/module.js";
import {
  archive,
  browser,
  freshBrowser,
  PREFIX,
  sampleResult,
  settled,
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
    for (const { save, turns } of listSlots()) assert.equal(archive.load(save).view().turns, turns);
  });

  test(`${file} imports, exports as the same file, and adds nothing twice`, async () => {
    const { results } = await read(fixture(file));
    assert.deepEqual(await archive.import(results), counts({ added: results.length }));
    assert.deepEqual(await archive.import(results), counts({ known: results.length }));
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
  for (const { save } of await archive.replays()) assert.ok(archive.load(save).view().over);
  assert.deepEqual(Engine.rankOf(await archive.recallsOf("さくら")).unread, []);
  assert.deepEqual(await archive.namesUsed(), ["さくら", "パパ"]);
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
  assert.equal((await archive.attempt("2026-12-25")).outcome, "cleared");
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
  const imported = await archive.import(results, (share) => shares.push(share));
  assert.deepEqual(imported, counts({ added: 30_000 }));
  assert.ok(shares.length >= 10 && shares.at(-1) > 0.9);
  assert.equal(await cost(), withNone);
});

test("an import that does not fit adds nothing", async () => {
  browser.databaseRoom = 500;
  await assert.rejects(archive.import(samples(2000)), { name: "QuotaExceededError" });
  assert.deepEqual(await storedResults(), []);
});

test("damage is counted wherever it happened, and a backup restores it", async () => {
  const backup = [...samples(2), sampleResult(2, { daily: "2026-12-01" })];
  await archive.import(backup.slice(0, 2));
  await (await database()).put(
    "results",
    [[backup[0].id, { ...backup[0], ms: "?" }]],
    pageOf(backup[0].id),
  );
  await (await database()).put("results", "?", pageOf(backup[1].id));
  localStorage[`${PREFIX}result:2026-12-01`] = '{"id":"sam';
  assert.equal((await archive.results()).damaged, 3);
  assert.deepEqual(await archive.import(backup), counts({ restored: 3 }));
  assert.deepEqual(await archive.results(), { results: backup, damaged: 0, isUnread: false });
});

test("an import counts what was added, known and skipped", async () => {
  const day = (number, daily, outcome = "cleared") =>
    sampleResult(number, { id: `${number}-x`, daily, outcome });
  await archive.import([day(1, "2026-12-01"), day(3, "2026-12-02", "begun"), sampleResult(9)]);
  const file = [day(2, "2026-12-01"), day(2, "2026-12-02"), sampleResult(9), sampleResult(10)];
  assert.deepEqual(await archive.import(file), counts({ added: 2, known: 1, skipped: 1 }));
  assert.equal((await archive.attempt("2026-12-01")).id, "1-x");
  assert.equal((await archive.attempt("2026-12-02")).id, "2-x");
});

test("unknown fields are dropped", async () => {
  const result = sampleResult(1, { seats: [{ person: "a", pairs: 12, recall: null }] });
  const content = JSON.parse(await recordsFile([result]).text());
  content.results[0].junk = content.results[0].seats[0].junk = "x".repeat(5_000_000);
  await archive.import((await read(JSON.stringify(content))).results);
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
    [JSON.stringify({ ...content, version: 2 }), "newer-version"],
    [JSON.stringify({ ...content, results: Array(50_001).fill(0) }), "too-large"],
    [text + " ".repeat(50_000_000), "too-large"],
  ]) {
    assert.deepEqual(await read(spoilt), { error });
  }
});

test("the latest 200 games keep their replays", async () => {
  const tab = new Tab("players=human&cards=4", { hasArchive: false });
  const ids = Array.from({ length: 203 }, () => tab.reset().finish().keeper.id);
  assert.equal((await storedResults()).length, 203);
  const kept = await (await database()).getAllKeysFromIndex("replays", "at");
  assert.deepEqual(kept, ids.slice(-200));
});

test("the receipt gives the best of the setup, whoever moved first", async () => {
  const tab = new Tab(SOLO);
  const bestAfter = async (ms) => (await tab.reset().tap().wait(ms).finish().keeper.receipt).best;
  const first = await bestAfter(3000);
  assert.deepEqual([first.result.id, first.clears], [tab.keeper.id, 1]);
  assert.deepEqual(await bestAfter(4000), { result: first.result, clears: 2 });
  assert.equal((await bestAfter(2000)).result.id, tab.keeper.id);
  await tab.start("cards=12&first=2").finish().status();
  assert.equal((await storedResults()).at(-1).setup, "cards=12");
});

test("deleting a setup takes its best, its replays and its evidence with it", async () => {
  await new Tab(SOLO).finish().status();
  await new Tab("cards=12", { names: ["さくら"] }).finish().status();
  await archive.delete((stored) => isResult(stored) && groupOf(stored) === `?${SOLO}`);
  assert.equal((await archive.replays()).length, 1);
  assert.deepEqual(await archive.recallsOf(YOU), []);
  assert.equal((await new Tab(SOLO).finish().keeper.receipt).best.clears, 1);
  new Tab(SOLO, { hasArchive: false }).finish();
  await archive.delete(() => true);
  assert.deepEqual([await storedResults(), await archive.people()], [[], []]);
});

test("who is a person", () => {
  assert.deepEqual(personsOf(["human"], []), [YOU]);
  assert.deepEqual(personsOf(["easy", "human"], ["stale", " "]), [null, YOU]);
  assert.deepEqual(personsOf(["human", "human"], ["", " は\u3099ぁば "]), [null, "ばぁば"]);
  assert.deepEqual(personsOf(["human", "human", "human"], ["a", "a", "あなた"]), ["a", null, YOU]);
});

test("people are renamed, joined and removed, and travel in the file", async () => {
  const play = (names) => new Tab("cards=12", { names }).finish().status();
  await play(["さくら", "パパ"]);
  await play(["パパ", "サクラ"]);
  await play(["さくら", "パパ"]);
  new Tab("", { names: ["サクラ", "ママ"] }).tap();
  await archive.rename("サクラ", "さくら");
  const { results } = await readRecordsFile(recordsFile(await storedResults()));
  const tally = { won: 2, lost: 1, drawn: 0 };
  const career = { games: 3, tally, against: new Map([["パパ", tally]]) };
  assert.deepEqual(careerOf("さくら", results), career);
  assert.deepEqual((await archive.replays())[1].names, ["パパ", "さくら"]);

  await archive.rename("パパ", null);
  assert.deepEqual(await archive.namesUsed(), ["さくら", "ママ"]);
  assert.equal((await storedResults()).length, 3);

  await freshBrowser();
  await archive.import(results);
  assert.equal((await archive.recallsOf("パパ")).length, 3);
});

test("a deal that was begun before and left gives no evidence", async () => {
  new Tab(`${SOLO}&deal=7`).miss();
  await new Tab(`${SOLO}&deal=7`).finish().status();
  assert.deepEqual(await archive.recallsOf(YOU), []);
  await new Tab(`${SOLO}&deal=8`).finish().status();
  assert.equal((await archive.recallsOf(YOU)).length, 1);
});

/** Turns the cards in order, and takes every pair as soon as it has been seen. */
function playWithFullMemory(tab) {
  const seen = new Map();
  const turn = (card) => tab.flip(card).view.cards[card].number;
  for (let card = 0; !tab.view.over; card++) {
    const number = turn(card);
    const partner = seen.get(number);
    seen.set(number, card);
    if (tab.view.phase === "miss") tab.wait(1200);
    // A pick of a card that is up or matched is ignored.
    if (partner !== undefined) tab.flip(card).flip(partner);
  }
}

test("the receipt tells exactly the games that gave or raised a rank", async () => {
  const tab = new Tab("players=human&faces=letters&cards=24");
  const [told, due] = [[], []];
  for (let game = 0; game < 4; game++) {
    tab.reset();
    if (game === 0) for (let pair = 0; pair < 10; pair++) tab.miss().miss().miss().takePairs(1);
    else playWithFullMemory(tab);
    const { promotions } = await tab.finish().keeper.receipt;
    const { promoted, rank } = Engine.rankOf(await archive.recallsOf(YOU));
    told.push(promotions);
    due.push(promoted || game === 0 ? [{ name: YOU, rank, isFirst: game === 0 }] : []);
  }
  await settled();
  assert.deepEqual(told, due);
  assert.ok(told.flat().length > 1);
});

test("the run of days counts those finished on the day, up to today or yesterday", () => {
  const day = (daily, fields) => sampleResult(1, { daily, late: false, ...fields });
  const results = [
    day("2026-02-26"),
    day("2026-02-27", { late: true }),
    day("2026-02-28", { outcome: "time-up" }),
    day("2026-03-01", { relaxed: true }),
    day("2026-03-02", { outcome: "begun" }),
  ];
  const runs = ["03-01", "03-02", "03-03"].map((today) => runOf(results, `2026-${today}`));
  assert.deepEqual(runs, [2, 2, 0]);
});

test("a result that does not say whether it was late is judged by its id", () => {
  const id = `${new Date(2026, 11, 25, 23, 59).getTime().toString(36)}-x`;
  assert.ok(!isLate(sampleResult(1, { id, daily: "2026-12-25" })));
  assert.ok(isLate(sampleResult(1, { id, daily: "2026-12-24" })));
});

test("months have their days", () => {
  const lengths = ["2028-02", "2026-02", "2026-12"].map((month) => datesOf(month).length);
  assert.deepEqual(lengths, [29, 28, 31]);
  assert.deepEqual([monthsAfter("2026-12", 1), monthsAfter("2026-01", -1)], ["2027-01", "2025-12"]);
});

test("a trend says when it leaves time-ups out", () => {
  const clears = samples(2);
  assert.deepEqual(trendOf(clears), { games: clears, onlyClears: false });
  const mixed = [...clears, sampleResult(2, { outcome: "time-up" })];
  assert.deepEqual(trendOf(mixed), { games: clears, onlyClears: true });
});

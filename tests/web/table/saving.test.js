import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { listSlots } from "../../../web/table/saving/slots.js";
import {
  browser,
  DAY_MS,
  freshBrowser,
  offeredSlot,
  PREFIX,
  records,
  sampleResult,
  settled,
  storedResults,
  Tab,
} from "../simulated-browser.js";

const TODAY = "daily=2026-12-25";
const unfinished = () => listSlots().filter(({ over }) => !over);

beforeEach(() => freshBrowser());

test("a duel continued in a second tab stops in the first, and is recorded once", async () => {
  const a = new Tab().takePairs(13);
  const b = new Tab().resume();
  assert.ok(a.autosave.isElsewhere());
  b.finish();
  a.finish();
  assert.equal(await b.status(), "recorded");
  assert.equal(a.autosave.receipt, null);
  assert.equal((await storedResults()).length, 1);
});

test("a tab that slept through the end of its game elsewhere wakes to find it gone", async () => {
  const a = new Tab().takePairs(13);
  await new Tab().resume().finish().status();
  assert.ok(a.autosave.isElsewhere());
  assert.ok(a.resume(a.autosave.slot).view.over);
  assert.equal(a.autosave.receipt, null);
});

test("a tap in the tab that lost the game leaves the latest position, which it can take back", () => {
  const a = new Tab().takePairs(4);
  const b = new Tab().resume().takePairs(3);
  a.tap().autosave.saveClock();
  assert.deepEqual(a.resume(a.autosave.slot).view.scores, [7, 0]);
  assert.ok(b.autosave.isElsewhere());
  assert.deepEqual(new Tab().resume().view.scores, [7, 0]);
});

test("an offer that another tab has used still opens the game", () => {
  new Tab().takePairs(4);
  const offer = offeredSlot();
  new Tab().resume(offer).takePairs(1);
  assert.deepEqual(new Tab().resume(offer).view.scores, [5, 0]);
});

test("two tabs that both hold a game, for want of room to say so, record it once", async () => {
  const a = new Tab().takePairs(13);
  browser.localStorageIsFull = true;
  const b = new Tab().resume();
  assert.equal(await a.finish().status(), "recorded");
  assert.equal(await b.miss().finish().status(), "elsewhere");
  assert.equal((await storedResults()).length, 1);
  assert.equal(offeredSlot(), null);
});

test("a one-card game is not offered instead of one at 7-0", () => {
  new Tab().takePairs(7);
  assert.deepEqual(new Tab().tap().reset().resume().view.scores, [7, 0]);
});

test("visits of one tap push out no long game", () => {
  new Tab().takePairs(20).reset().takePairs(15).reset().takePairs(8);
  for (let visit = 0; visit < 8; visit++) new Tab().tap();
  assert.deepEqual(
    unfinished().map(({ turns }) => turns),
    [0, 0, 0, 8, 15, 20],
  );
});

test("the newest 20 long games are kept, and every day's first attempt", async () => {
  const first = new Tab(TODAY).tap().autosave.slot;
  const repeat = new Tab(TODAY).tap().autosave.slot;
  const tab = new Tab();
  const long = Array.from({ length: 25 }, () => tab.reset().takePairs(3).autosave.slot);
  const short = Array.from({ length: 3 }, () => tab.reset().tap().autosave.slot);
  const kept = unfinished().map(({ slot }) => slot);
  assert.deepEqual(kept.reverse(), [first, ...long.slice(-20), ...short]);
  assert.ok(!kept.includes(repeat));
});

test("nothing is offered after a finished game, and an untouched one is not saved", () => {
  const tab = new Tab("players=easy,human").wait(900);
  assert.deepEqual(listSlots(), []);
  tab.start("").takePairs(5).reset().finish();
  assert.equal(offeredSlot(), null);
});

test("a damaged or newer save is neither dropped nor hidden", () => {
  localStorage[`${PREFIX}game:1`] = "{";
  localStorage[`${PREFIX}game:2`] = '{"version":2}';
  for (let visit = 0; visit < 5; visit++) new Tab().tap();
  assert.deepEqual(
    listSlots().flatMap(({ error }) => error ?? []),
    ["newer-version", "damaged"],
  );
});

test("Continue hands back all that only the page knows of a game", () => {
  const labels = {
    names: ["さくら"],
    deckTitle: "どうぶつ",
    lineage: "d-1",
    race: "abc",
    activity: { feature: "sitting", id: "a" },
  };
  new Tab("players=human", labels).tap();
  assert.deepEqual(new Tab().resume().autosave.labels, labels);
});

test("a result survives a tab that closes before the records have loaded", async () => {
  new Tab("players=human&cards=12", { hasRecords: false, names: ["さくら"] }).finish();
  const [{ outcome, seats }] = await storedResults();
  assert.deepEqual([outcome, seats[0].person], ["cleared", "さくら"]);
  assert.equal((await records.replays()).length, 1);
});

test("a daily deal continued elsewhere cannot run out of time here", async () => {
  const a = new Tab(TODAY).tap();
  const b = new Tab().resume();
  a.wait(60_000);
  assert.equal(await b.finish().status(), "recorded");
  assert.equal((await records.attempt("2026-12-25")).outcome, "cleared");
});

for (const [when, pause] of [
  ["at once", () => {}],
  ["later", settled],
]) {
  test(`the first pick decides which attempt is first, when the other follows ${when}`, async () => {
    const a = new Tab(TODAY);
    const b = new Tab(TODAY).tap();
    await pause();
    assert.equal(await a.finish().status(), "repeat");
    await settled();
    assert.equal(a.autosave.unrecorded, "repeat");
    assert.equal((await records.attempt("2026-12-25")).id, b.autosave.id);
    assert.equal(await b.wait(60_000).status(), "recorded");
    assert.equal((await records.attempt("2026-12-25")).outcome, "time-up");
  });
}

test("a date has one first attempt of each daily deal", async () => {
  assert.equal(await new Tab(TODAY).finish().status(), "recorded");
  assert.equal(await new Tab("relaxed=2026-12-25").finish().status(), "recorded");
  assert.equal(await new Tab("relaxed=2026-12-25").finish().status(), "repeat");
  assert.equal((await storedResults()).length, 2);
});

test("a future date sets no record, a past one is late, and midnight does not make it so", async () => {
  assert.equal(await new Tab("daily=2026-12-26").finish().status(), "future");
  const overnight = new Tab(TODAY).tap();
  browser.now += DAY_MS;
  await overnight.finish().status();
  await new Tab("daily=2026-12-24").finish().status();
  await new Tab("daily=2026-12-26").finish().status();
  assert.deepEqual(
    (await storedResults()).map(({ daily, late }) => [daily, late]),
    [
      ["2026-12-25", false],
      ["2026-12-24", true],
      ["2026-12-26", false],
    ],
  );
});

test("a retry sets no record and no rank", async () => {
  const tab = new Tab("players=human&cards=12").miss().finish();
  await tab.status();
  assert.equal(await tab.retry(1).finish().status(), "retry");
  assert.equal((await storedResults()).length, 1);
  assert.equal((await records.recallsOf("")).length, 1);
});

test("with storage full, every game says that it is not saved", async () => {
  Object.assign(browser, { localStorageIsFull: true, databaseRoom: 0 });
  const tab = new Tab("cards=12");
  for (let game = 0; game < 2; game++) {
    assert.equal(await tab.reset().finish().status(), "not-saved");
    assert.equal(tab.warnings, game + 1);
    await assert.rejects(records.import([sampleResult(1)]));
  }
  assert.deepEqual(await storedResults(), []);
});

for (const full of [{ localStorageIsFull: true }, { databaseRoom: 0 }]) {
  test(`a result is recorded in spite of ${JSON.stringify(full)}`, async () => {
    Object.assign(browser, full);
    assert.equal(await new Tab("cards=12").finish().status(), "recorded");
    assert.equal((await storedResults()).length, 1);
    Object.assign(browser, { localStorageIsFull: false, databaseRoom: Infinity });
    assert.equal((await storedResults()).length, 1);
  });
}

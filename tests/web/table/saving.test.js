import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import {
  allResults,
  attemptOf,
  latestReplays,
  recallsOf,
} from "../../../web/household/results/index.js";
import { savedGames, unfinishedGames } from "../../../web/household/saved-games.js";
import { isBehind } from "../../../web/household/store/index.js";
import {
  browser,
  DAY_MS,
  freshBrowser,
  mendStorage,
  offeredSlot,
  PREFIX,
  reopenPage,
  settled,
  Tab,
} from "../simulated-browser.js";

const TODAY = "daily=2026-12-25";
const unfinished = () => savedGames.all().filter(({ over }) => !over);

const SAKURA = { seats: [{ person: "sakura" }] };

beforeEach(() => freshBrowser());

test("a duel continued in a second tab stops in the first, and is recorded once", async () => {
  const a = new Tab().takePairs(13);
  const b = new Tab().resume();
  assert.ok(a.autosave.isElsewhere());
  b.finish();
  a.finish();
  assert.equal(await b.status(), "recorded");
  assert.equal(a.autosave.receipt, null);
  assert.equal((await allResults()).length, 1);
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
  assert.deepEqual(savedGames.all(), []);
  tab.start("").takePairs(5).reset().finish();
  assert.equal(offeredSlot(), null);
});

test("a damaged save is neither dropped nor hidden", () => {
  localStorage[`${PREFIX}saved:1`] = "{";
  for (let visit = 0; visit < 5; visit++) new Tab().tap();
  assert.equal(unfinishedGames().at(-1).slot, "1");
});

test("a save holds all that only the page knows of a game", () => {
  const labels = { ...SAKURA, deckTitle: "どうぶつ", lineage: "d-1", race: "abc", series: "a" };
  new Tab("players=human", labels).tap();
  const saved = savedGames.get(offeredSlot());
  assert.deepEqual(saved, { ...saved, ...labels });
});

test("one visit with the date a year ahead does not hide Continue", () => {
  browser.now += 365 * DAY_MS;
  new Tab().takePairs(5).finish();
  browser.now -= 365 * DAY_MS;
  const { slot } = new Tab().takePairs(4).autosave;
  assert.equal(offeredSlot(), slot);
});

test("a result survives a tab that closes before the database has it", async () => {
  browser.databaseRoom = 0;
  assert.equal(await new Tab("players=human&cards=12", SAKURA).finish().status(), "waiting");
  for (const key of Object.keys(localStorage))
    if (key.includes("journal")) delete localStorage[key];
  mendStorage();
  await reopenPage();
  const [{ outcome, seats }] = await allResults();
  assert.deepEqual([outcome, seats[0].person], ["cleared", "sakura"]);
  assert.equal((await latestReplays()).length, 1);
});

test("a game that guests alone played leaves no result, and a guest is nobody's", async () => {
  const guest = { guest: "g", name: "さくら" };
  assert.equal(new Tab("cards=4", { seats: [guest, guest] }).finish().status(), null);
  await new Tab("cards=4", { seats: [guest, { person: "sakura" }] }).finish().status();
  const people = (await allResults()).map(({ seats }) => seats.map(({ person }) => person));
  assert.deepEqual(people, [[null, "sakura"]]);
});

test("each person has their own first attempt at a daily deal", async () => {
  assert.equal(await new Tab(TODAY, SAKURA).finish().status(), "recorded");
  assert.equal(await new Tab(TODAY, { seats: [{ person: "papa" }] }).finish().status(), "recorded");
  assert.equal(await new Tab(TODAY, SAKURA).finish().status(), "repeat");
});

test("a daily deal continued elsewhere cannot run out of time here", async () => {
  const a = new Tab(TODAY).tap();
  const b = new Tab().resume();
  a.wait(60_000);
  assert.equal(await b.finish().status(), "recorded");
  assert.equal((await attemptOf(null, "2026-12-25")).outcome, "cleared");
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
    assert.equal((await attemptOf(null, "2026-12-25")).id, b.autosave.id);
    assert.equal(await b.wait(60_000).status(), "recorded");
    assert.equal((await attemptOf(null, "2026-12-25")).outcome, "time-up");
  });
}

test("a date has one first attempt of each daily deal", async () => {
  assert.equal(await new Tab(TODAY).finish().status(), "recorded");
  assert.equal(await new Tab("relaxed=2026-12-25").finish().status(), "recorded");
  assert.equal(await new Tab("relaxed=2026-12-25").finish().status(), "repeat");
  assert.equal((await allResults()).length, 2);
});

test("a future date sets no record, a past one is late, and midnight does not make it so", async () => {
  assert.equal(await new Tab("daily=2026-12-26").finish().status(), "future");
  const overnight = new Tab(TODAY).tap();
  browser.now += DAY_MS;
  await overnight.finish().status();
  await new Tab("daily=2026-12-24").finish().status();
  await new Tab("daily=2026-12-26").finish().status();
  assert.deepEqual(
    (await allResults()).map(({ daily, late }) => [daily, late]),
    [
      ["2026-12-25", false],
      ["2026-12-24", true],
      ["2026-12-26", false],
    ],
  );
});

test("a retry sets no record and no rank", async () => {
  const tab = new Tab("players=human&cards=12", SAKURA).miss().finish();
  await tab.status();
  assert.equal(await tab.retry(1).finish().status(), "retry");
  assert.equal((await allResults()).length, 1);
  assert.equal((await recallsOf("sakura")).length, 1);
});

for (const full of [
  { localStorageIsFull: true },
  { databaseRoom: 0 },
  { localStorageIsFull: true, databaseRoom: 0 },
]) {
  test(`with ${JSON.stringify(full)} a result is held, said to be, and stored once it can be`, async () => {
    Object.assign(browser, full);
    const receipt = await new Tab("cards=12").finish().status();
    assert.equal(receipt, "databaseRoom" in full ? "waiting" : "recorded");
    assert.ok(isBehind());
    assert.equal((await allResults()).length, 1);
    mendStorage();
    await settled();
    assert.ok(!isBehind());
    await reopenPage();
    assert.equal((await allResults()).length, 1);
  });
}

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { contentsToBackUp } from "../../../web/household/backup/index.js";
import { keepDay, playedDays } from "../../../web/household/days.js";
import { expire } from "../../../web/household/expiry.js";
import { cleanName, isTooLong } from "../../../web/household/names.js";
import { firstAttempts } from "../../../web/household/races.js";
import { transact } from "../../../web/household/store/database.js";
import { isBehind } from "../../../web/household/store/index.js";
import {
  browser,
  DAY_MS,
  freshBrowser,
  leavePage,
  mendStorage,
  PREFIX,
  reopenPage,
  settled,
} from "../simulated-browser.js";

const KEY = "a deal";
const attempt = (code) => ({ person: "a", deal: "deal", code, at: 1 });
const append = (letter) =>
  firstAttempts.update(KEY, (stored) => attempt((stored?.code ?? "") + letter));
const storedCode = async () => (await firstAttempts.get(KEY))?.code;

/** Behind this tab's back. */
const otherTabStores = (code) =>
  transact("readwrite", (rows) =>
    rows.put(firstAttempts.declaration, KEY, { value: attempt(code), changed: browser.now + 1 }),
  );

beforeEach(() => freshBrowser());

test("a read that fails rejects, and is never nothing stored", async () => {
  await append("a");
  for (const read of [() => firstAttempts.get(KEY), () => firstAttempts.all()]) {
    browser.failsAt = 1;
    await assert.rejects(read(), { cause: "storage" });
  }
  assert.equal(await storedCode(), "a");
});

test("a change is made to what another tab has stored meanwhile", async () => {
  await append("a");
  await otherTabStores("ab");
  await append("c");
  assert.equal(await storedCode(), "abc");

  keepDay("a", "2026-12-01");
  browser.localStorageIsFull = true;
  keepDay("a", "2026-12-03");
  const key = `${PREFIX}days:a`;
  localStorage[key] = localStorage[key].replace('"2026-12-01"', '"2026-12-01","2026-12-02"');
  mendStorage();
  await settled();
  assert.equal(playedDays.get("a").dates.length, 3);
});

test("whichever request of a journey fails, each change is made exactly once", async () => {
  for (let request = 1; browser.failsAt <= 0 || request === 1; request++) {
    await freshBrowser();
    browser.failsAt = request;
    for (const letter of "abc") await append(letter);
    const left = browser.failsAt;
    await settled();
    await reopenPage();
    browser.failsAt = Infinity;
    assert.equal(await storedCode(), "abc", `request ${request}`);
    browser.failsAt = left;
  }
});

test("a write that fails is said, shows in reads and in a backup, and is tried again", async () => {
  await append("a");
  browser.databaseRoom = 0;
  assert.equal(await append("b"), false);
  assert.ok(isBehind());
  assert.equal(await storedCode(), "ab");
  const rows = (await contentsToBackUp()).get(firstAttempts.declaration);
  assert.equal(rows.get(KEY).value.code, "ab");
  mendStorage();
  await settled();
  assert.ok(!isBehind());
  await reopenPage();
  assert.equal(await storedCode(), "ab");
});

for (const [how, persisted] of [
  ["closed", false],
  ["kept for Back", true],
]) {
  test(`a write in flight as the page is ${how} is neither lost nor made twice`, async () => {
    await append("a");
    const writing = append("b");
    leavePage(persisted);
    const journal = { ...localStorage };
    await writing;
    await settled();
    // As if the page had ended before it could clear its journal.
    Object.assign(localStorage, journal);
    await reopenPage();
    assert.equal(await storedCode(), "ab");
  });
}

test("a write that never reached the database comes from the journal", async () => {
  await append("a");
  browser.databaseRoom = 0;
  await append("b");
  const journal = { ...localStorage };
  await reopenPage().catch(() => {});
  Object.assign(mendStorage() && localStorage, journal);
  await reopenPage();
  assert.equal(await storedCode(), "ab");
  assert.ok(!Object.keys(localStorage).some((key) => key.includes("journal")));
});

test("storage that never answers is given up on", async (context) => {
  context.mock.timers.enable({ apis: ["setInterval"] });
  const waiting = transact("readonly", () => new Promise(() => {}));
  context.mock.timers.tick(10_000);
  await assert.rejects(waiting, { cause: "storage" });
});

test("old records expire, but none for one visit with the date far ahead", async () => {
  await append("a");
  const visit = (days) => {
    browser.now += days * DAY_MS;
    return expire();
  };
  for (const days of [0, 800, -800, 2]) await visit(days);
  assert.equal(await storedCode(), "a");
  for (const days of [400, 2]) await visit(days);
  assert.equal(await storedCode(), undefined);
});

test("a name is measured in what it draws", () => {
  const family = "👨‍👩‍👧‍👦";
  assert.deepEqual(
    [20, 21].map((count) => isTooLong(family.repeat(count))),
    [false, true],
  );
  assert.equal(cleanName("\u200b \u2800"), "");
  assert.ok(cleanName(`a${"\u0301".repeat(600)}`).length < 10);
});

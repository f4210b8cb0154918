import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { eraseRecords, eraseResults } from "../../../web/household/erasure.js";
import { unfinishedGames } from "../../../web/household/saved-games.js";
import { allStoredText, freshBrowser, Tab } from "../simulated-browser.js";

const playToday = () => new Tab("daily=2026-12-25").finish();

beforeEach(() => freshBrowser());

for (const [what, erase] of [
  ["all records", eraseRecords],
  ["some results", () => eraseResults(() => true)],
]) {
  test(`deleting ${what} leaves no finished game, and every unfinished one`, async () => {
    new Tab("cards=8").takePairs(1);
    const { autosave } = playToday();
    await autosave.receipt;
    await erase();
    assert.ok(!(await allStoredText()).includes(autosave.id));
    assert.equal(unfinishedGames().length, 1);
    assert.equal(await playToday().status(), "recorded");
  });
}

// Whatever a family does in three tabs:
// 1. A game is recorded at most once.
// 2. What a tab says was recorded is what was recorded.
// 3. A game of fewer than three turns never pushes out, or is offered instead of, a longer one.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { readRecordsFile, recordsFile } from "../../../../web/features/records/file.js";
import { dateOf } from "../../../../web/platform/dates.js";
import { listSlots, readSlot } from "../../../../web/table/saving/slots.js";
import {
  browser,
  DAY_MS,
  freshBrowser,
  offeredSlot,
  records,
  sampleResult,
  settled,
  storedResults,
  Tab,
} from "../../simulated-browser.js";

const day = (offset) => dateOf(browser.now + offset * DAY_MS);
const QUERIES = [
  () => "cards=12",
  () => "players=human&cards=8",
  () => "players=human,easy&cards=8",
  () => `daily=${day(0)}`,
  () => `daily=${day(0)}`,
  () => `relaxed=${day(0)}`,
  () => `daily=${day(-1)}`,
  () => `daily=${day(1)}`,
];
const among = (items, choice) => items[choice % items.length];
const unfinished = () => listSlots().filter(({ over }) => !over);
const longSlots = () => unfinished().filter(({ turns }) => turns >= 3);

class Family {
  tabs = [0, 1, 2].map(() => new Tab("cards=12"));
  /** Every ending that a tab has shown, under the game's name. */
  endings = new Map();
  /** A game's name is the autosave that dealt it, however often it has been continued since. */
  gameOf = new Map();
  gameInSlot = new Map();
  backup = [];

  resume(tab, slot) {
    if (!slot || !readSlot(slot)) return;
    this.gameOf.set(tab.resume(slot).autosave, this.gameInSlot.get(slot));
  }

  note({ autosave, view }) {
    const game = this.gameOf.get(autosave) ?? autosave;
    if (autosave.slot) this.gameInSlot.set(autosave.slot, game);
    if (!autosave.receipt || this.endings.has(autosave)) return;
    const ending = { game, id: autosave.id, view };
    this.endings.set(autosave, ending);
    autosave.receipt.then(({ status }) => Object.assign(ending, { status }));
  }
}

/** Each takes the family, one of its tabs, and a number to choose by. */
const ACTIONS = {
  tap: (_, tab) => tab.tap(),
  miss: (_, tab) => tab.miss(),
  play: (_, tab) => tab.takePairs(3),
  finish: (_, tab) => tab.finish(),
  finishSlowly: (_, tab) => tab.miss().finish(),
  timeOut: (_, tab) => tab.wait(60_000),
  reset: (_, tab) => tab.reset(),
  open: (_, tab, choice) => tab.start(among(QUERIES, choice)()),
  reload({ tabs }, tab, choice) {
    const hasRecords = choice % 5 > 0;
    tabs[tabs.indexOf(tab)] = new Tab(among(QUERIES, choice)(), { hasRecords });
  },
  hide: (_, tab) => tab.autosave.saveClock(),
  takeOffer: (family, tab) => family.resume(tab, offeredSlot()),
  takeFromMenu: (family, tab, choice) => family.resume(tab, among(unfinished(), choice)?.slot),
  takeBack: (family, tab) => tab.autosave.isElsewhere() && family.resume(tab, tab.autosave.slot),
  falseStarts(_, tab) {
    for (let start = 0; start < 4; start++) tab.start("cards=12").tap();
  },
  midnight() {
    browser.now += DAY_MS;
  },
  storage(_family, _tab, choice) {
    browser.localStorageIsFull = choice % 3 === 0;
    browser.databaseRoom = among([Infinity, Infinity, 0, 2], choice);
  },
  async export(family) {
    family.backup = (await readRecordsFile(recordsFile(await storedResults()))).results;
  },
  async import({ backup }, _, choice) {
    const foreign = sampleResult(choice, { id: `0-${choice}`, daily: day(-(choice % 3)) });
    const isNew = !backup.some(({ id }) => id === foreign.id);
    await records.import(isNew ? [...backup, foreign] : backup).catch(() => {});
  },
  wait: settled,
};

const steps = fc.array(fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(2), fc.nat(119)), {
  minLength: 20,
  maxLength: 60,
  size: "max",
});

function checkSaves(longBefore) {
  const long = longSlots();
  for (const { slot } of longBefore) {
    const hasEnded = [...family.endings.values()].some(({ id }) => id === slot);
    assert.ok(readSlot(slot) || hasEnded || long.length >= 20, "a long game was pushed out");
  }
  const offer = offeredSlot();
  if (offer && long.length > 0) assert.equal(offer, long[0].slot);
}

async function checkRecords(seen) {
  await settled();
  Object.assign(browser, { localStorageIsFull: false, databaseRoom: Infinity });
  const { results, damaged } = await records.results();
  const finished = results.filter(({ id, outcome }) => outcome !== "begun" && !/^0-/.test(id));
  const endings = [...family.endings.values()];
  const isOf = ({ id, view }, result) =>
    result.id === id &&
    result.outcome === view.outcome &&
    result.ms === view.elapsed &&
    result.turns === view.turns;
  assert.equal(damaged, 0);

  const games = finished.map((result) => endings.find((ending) => isOf(ending, result))?.game);
  assert.ok(games.every(Boolean), "a result is of no game");
  assert.equal(new Set(games).size, games.length, "a game was recorded twice");

  const told = endings.filter(({ status }) => status === "recorded");
  assert.equal(new Set(told.map(({ game }) => game)).size, told.length);
  for (const ending of endings) {
    seen.add(ending.status);
    const isStored = finished.some((result) => isOf(ending, result));
    // A tab without the records says nothing, and a twin may have ended in just the same way.
    const twin = endings.some((other) => other !== ending && other.game === ending.game);
    if (ending.status === "recorded") assert.ok(isStored, "said to be recorded, but is not");
    else if (ending.status && !twin) assert.ok(!isStored, `said ${ending.status}, but is recorded`);
  }
}

let family;

test("random use keeps the three invariants", async () => {
  const seen = new Set();
  const property = fc.asyncProperty(steps, async (sequence) => {
    await freshBrowser();
    family = new Family();
    for (const [action, index, choice] of sequence) {
      const [tab, longBefore] = [family.tabs[index], longSlots()];
      await ACTIONS[action](family, tab, choice);
      family.note(tab);
      checkSaves(longBefore);
    }
    await checkRecords(seen);
  });
  await fc.assert(property, { seed: 1, numRuns: Number(process.env.HISTORY_RUNS ?? 150) });
  for (const status of ["recorded", "not-saved", "repeat", "future"]) assert.ok(seen.has(status));
});

// `npm run monkey` makes this run long.
import { isDeepStrictEqual } from "node:util";
import { quickLaunchOptions } from "../../scripts/harness/chromium.js";
import { ERRANDS } from "./monkey/errands.js";
import { GESTURES } from "./monkey/gestures.js";
import { Ledger } from "./monkey/ledger.js";
import { judge } from "./monkey/referee.js";
import { ADDRESSES, INSIDE, KEYS, SIZES, weighted } from "./monkey/stock.js";
import { Tab } from "./monkey/tab.js";
import { expect, test } from "./support.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 2000);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
/** Even a short run does each errand once. */
const ERRAND_EVERY = Math.min(1000, ACTIONS / (ERRANDS.length + 1));

function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

const launchOptions = quickLaunchOptions();
// No other name or address resolves, whatever gets past the cage.
launchOptions.args.push(
  "--no-proxy-server",
  "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
);
test.use({
  launchOptions,
  now: null,
  hasTouch: true,
  viewport: SIZES[0],
  reducedMotion: "no-preference",
  acceptDownloads: false,
});

test(`${ACTIONS} random actions from seed ${SEED}`, async ({
  page,
  context,
  browser,
  server,
  complaints,
}) => {
  test.setTimeout(180_000 + ACTIONS * 100);
  const random = seededRandom(SEED);
  const anyOf = (items) => items[Math.floor(random() * items.length)];
  const ledger = new Ledger();
  const tabs = [
    await Tab.open(page, server, ledger, 3 * SEED),
    await Tab.open(await context.newPage(), server, ledger, 3 * SEED + 1),
  ];
  const guest = await Tab.open(await browser.newPage(), server, new Ledger(), 3 * SEED + 2);
  guest.page.on("pageerror", (error) => complaints.push(error.stack));
  /** Those that the page itself has handed out: decks, races, rooms and class work. */
  const links = new Set();
  const anyLink = () => anyOf([...links].slice(-20)) ?? server.url;

  async function touch({ page, devtools }) {
    const aim = async (id) => {
      const target = [anyOf(INSIDE), random(), anyOf([0, 1000, 1000])];
      return { id, ...(await page.evaluate((args) => window.monkey.aim(...args), target)) };
    };
    const gesture = GESTURES[random() < 0.5 ? "tap" : anyOf(Object.keys(GESTURES))];
    for (const event of gesture(await aim(0), gesture.length > 1 && (await aim(1)))) {
      await devtools.send("Input.dispatchTouchEvent", event);
    }
  }
  const press = ({ page }) => page.keyboard.press(anyOf(KEYS));
  const resize = ({ page }) => page.setViewportSize(anyOf(SIZES));
  const reload = (tab) => tab.reload();
  const back = (tab) => tab.back();
  const openAddress = (tab) => tab.visit(anyOf(ADDRESSES));
  const followLink = (tab) => tab.visit(anyLink());
  const switchTab = () => void tabs.reverse();
  async function takeOver(tab) {
    const other = tabs.find((one) => one !== tab);
    await other.visit(tab.page.url());
    await other.click("#offer");
    await play(other, 20, "takeOver");
  }
  const outside = weighted([
    [110, touch],
    [52, press],
    [6, resize],
    [5, reload],
    [6, back],
    [8, openAddress],
    [5, followLink],
    [6, switchTab],
    [2, takeOver],
  ]);

  const tally = { actions: 0, touches: 0, "tables compared": 0, "of them in rooms": 0 };
  const seen = Object.fromEntries(
    ["games finished", "decks", "sittings", "results"].map((what) => [what, new Set()]),
  );
  const met = new Set();
  let trail = [];

  /** A run of actions inside the page, and every check of what came of it. */
  async function play(tab, length, after = "errand") {
    const run = Array.from({ length }, () => [anyOf(INSIDE), random()]);
    const report = await tab.actAll(run, anyLink());
    const who = tab === guest ? "guest" : tab.page === page ? "tab 1" : "tab 2";
    trail = [
      ...trail.slice(-3),
      `${who}: ${[after, ...report.done].join(", ")} → ${tab.page.url().slice(server.url.length, 150)}`,
    ];
    const where = () => `after ${tally.actions} actions:\n${trail.join("\n")}`;
    const faults = [...report.faults, ...tab.ledger.losses(report), ...complaints];
    if (faults.length > 0) expect(faults, where()).toEqual([]);
    for (const sighting of report.sightings) {
      const { expected, view } = judge(sighting);
      if (!isDeepStrictEqual(sighting.table, expected)) {
        expect(sighting.table, `${sighting.save}\n${where()}`).toEqual(expected);
      }
      if (view.over) seen["games finished"].add(sighting.save);
      if (sighting.isInRoom) tally["of them in rooms"]++;
    }
    for (const link of report.links) if (link.startsWith(server.url)) links.add(link);
    for (const place of report.places) met.add(place);
    for (const id of report.holdings.decks) seen.decks.add(id);
    for (const key of report.earned) seen.results.add(key);
    for (const { after } of report.sittings) seen.sittings.add(after[0]?.id);
    tally.actions += report.done.length;
    tally["tables compared"] += report.sightings.length;
  }

  // A round trip costs more than an action, so each action from outside is followed by a run inside.
  async function step(tab, length) {
    const action = anyOf(outside);
    await action(tab);
    tally.actions++;
    if (action === touch) tally.touches++;
    await play(tab, length, action.name);
  }

  for (let errands = 0; tally.actions < ACTIONS; ) {
    const [tab] = tabs;
    if (tally.actions < errands * ERRAND_EVERY) await step(tab, random() * 60);
    else {
      const errand = ERRANDS[errands++ % ERRANDS.length];
      await errand({ tab, guest, random, anyOf, play, step });
      await play(tab, 60, errand.name);
    }
  }
  await guest.page.close();

  const counts = [
    ...Object.entries(tally),
    ...Object.entries(seen).map(([what, { size }]) => [what, size]),
  ];
  console.log(counts.map(([what, count]) => `${count} ${what}`).join(", "));
  console.log(`${links.size} links handed out. Screens: ${[...met].sort().join(", ")}`);
  expect(counts.filter(([, count]) => count === 0)).toEqual([]);
});

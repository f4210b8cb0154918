// `npm run monkey` makes this run long.
import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { fakeClock } from "../../scripts/harness/fake-clock.js";
import { PLAYER_SCRIPT } from "../../scripts/harness/player.js";
import { GESTURES } from "./monkey/gestures.js";
import { installMonkey } from "./monkey/in-page.js";
import { judge } from "./monkey/referee.js";
import { expect, Game, test } from "./support.js";

const ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 3000);
const SEED = Number(process.env.MONKEY_SEED ?? 1);
const KEYS = ["Tab", "Shift+Tab", "Enter", "Space", "Escape", "ArrowLeft", "ArrowDown", "End", "s"];
const SIZES = [
  { width: 360, height: 640 },
  { width: 240, height: 427 },
  { width: 640, height: 360 },
  { width: 1024, height: 768 },
];
const ADDRESSES = [
  "",
  "?cards=10&players=human,master",
  "?mode=time-attack&cards=12&time=30",
  "?cards=12&pace=manual&players=human,easy,human",
  `?daily=${new Date().toLocaleDateString("sv")}`,
  "?daily=2099-01-01",
  "?relaxed=2026-01-01&lang=en",
  "?players=hard,master&cards=24",
  "?players=human,3kyu&cards=14&tries=3,1&again=yes,no&first=2",
  "?players=human,human,1dan,10kyu&cards=16&again=no&match=colour",
  "?players=human&cards=8&peek=3&faces=pictures&lang=ja-Hira",
  "?cards=6&layout=scattered&peek=5&pace=slow&lang=ja",
  "?players=human&deck=kuku&cards=6",
  "?cards=13",
  "?deck=unknown",
  "?mode=time-attack&deal=1#race=cut",
  "#decks",
];
const LIST = "犬\tdog\n猫[ねこ]\tcat\n🍎\n<img src=x>\n3+4\t7\n2+5\t7";
const TEXTS = [
  "さくら",
  "Ken",
  "",
  "<img src=x>",
  "שלום",
  "\u200b",
  "👨‍👩‍👧".repeat(20),
  LIST,
  LIST,
  "a,b\nc,d\ne",
];
const FILES = [
  ["records.json", "application/json", readFileSync("tests/fixtures/release/records.json")],
  ["list.tsv", "text/plain", Buffer.from(LIST)],
  ["photo.png", "image/png", readFileSync("web/public/icon-192.png")],
  ["broken.png", "image/png", Buffer.from("not a picture")],
].map(([name, type, bytes]) => ({ name, type, bytes: [...bytes] }));

const weighted = (choices) => choices.flatMap(([weight, choice]) => Array(weight).fill(choice));
const INSIDE = weighted([
  [22, "card"],
  [42, "remembered"],
  [32, "wait"],
  [2, "control"],
  [1, "hide"],
]);

function seededRandom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

async function openTab(page, url, seed) {
  await page.addInitScript(fakeClock);
  await page.addInitScript(PLAYER_SCRIPT);
  await page.addInitScript(installMonkey, { seed, texts: TEXTS, files: FILES });
  const game = new Game(page, url);
  await game.open(ADDRESSES[1].slice(1));
  return { page, game, devtools: await page.context().newCDPSession(page) };
}

test.use({ now: null, hasTouch: true, viewport: SIZES[0], reducedMotion: "no-preference" });

test(`${ACTIONS} random actions from seed ${SEED}`, async ({
  page,
  context,
  server,
  complaints,
}) => {
  test.setTimeout(120_000 + ACTIONS * 100);
  const random = seededRandom(SEED);
  const anyOf = (items) => items[Math.floor(random() * items.length)];
  const tabs = [
    await openTab(page, server.url, 2 * SEED),
    await openTab(await context.newPage(), server.url, 2 * SEED + 1),
  ];
  /** Those that the page itself has handed out: decks and races. */
  const links = new Set();

  async function touch([{ page, devtools }]) {
    const aim = async (id) => {
      const target = [anyOf(INSIDE), random(), anyOf([0, 1000, 1000])];
      return { id, ...(await page.evaluate((args) => window.monkey.aim(...args), target)) };
    };
    const gesture = GESTURES[random() < 0.5 ? "tap" : anyOf(Object.keys(GESTURES))];
    for (const event of gesture(await aim(0), gesture.length > 1 && (await aim(1)))) {
      await devtools.send("Input.dispatchTouchEvent", event);
    }
  }
  async function visit({ page, game }, url) {
    await page.goto(url);
    await game.ready();
  }
  const press = ([{ page }]) => page.keyboard.press(anyOf(KEYS));
  const resize = ([{ page }]) => page.setViewportSize(anyOf(SIZES));
  const reload = ([{ game }]) => game.reload();
  const openAddress = ([tab]) => visit(tab, server.url + anyOf(ADDRESSES));
  const followLink = ([tab]) => visit(tab, anyOf([...links]) ?? server.url);
  const switchTab = () => tabs.reverse()[0].page.bringToFront();
  async function takeOver([tab, other]) {
    await visit(other, tab.page.url());
    await other.page.evaluate(() => document.querySelector("#offer").click());
    await switchTab();
  }
  const outside = weighted([
    [120, touch],
    [52, press],
    [6, resize],
    [3, reload],
    [8, openAddress],
    [3, followLink],
    [6, switchTab],
    [2, takeOver],
  ]);

  const tally = { actions: 0, touches: 0, "picks by touch": 0, "tables compared": 0 };
  const [endings, met] = [new Set(), new Set()];
  // A round trip costs more than an action, so each action from outside is followed by a run inside.
  while (tally.actions < ACTIONS) {
    const action = anyOf(outside);
    await action(tabs);
    const run = Array.from({ length: random() * 60 }, () => [anyOf(INSIDE), random()]);
    const report = JSON.parse(await tabs[0].page.evaluate((all) => window.monkey.actAll(all), run));
    const where = `after ${tally.actions} actions, at ${tabs[0].page.url()}:\n${[action.name, ...report.done].join(", ")}`;
    if (report.faults.length + complaints.length > 0) {
      expect([...report.faults, ...complaints], where).toEqual([]);
    }
    for (const sighting of report.sightings) {
      const { expected, view } = judge(sighting);
      if (!isDeepStrictEqual(sighting.table, expected)) {
        expect(sighting.table, `${sighting.save}\n${where}`).toEqual(expected);
      }
      if (view.over) endings.add(sighting.save);
      met.add(`${view.origin} deal`).add(`${view.setup.faces} faces`);
    }
    for (const link of report.links) if (link?.includes("#")) links.add(link);
    for (const place of report.places) if (place) met.add(`${place} dialog`);
    tally.actions += 1 + run.length;
    tally["tables compared"] += report.sightings.length;
    if (action === touch) {
      tally.touches++;
      tally["picks by touch"] += report.picksBefore;
    }
  }

  const counts = Object.entries({ ...tally, "games finished": endings.size });
  console.log(counts.map(([what, count]) => `${count} ${what}`).join(", "));
  console.log(`${links.size} links handed out. Met: ${[...met].sort().join(", ")}`);
  expect(counts.filter(([, count]) => count === 0)).toEqual([]);
});

// `npm run monkey`. It runs on the real clock, so it is no part of `npm test`.
import { quickLaunchOptions } from "../../scripts/harness/chromium.js";
import { expect, test } from "../browser/support.js";
import { ERRANDS } from "./errands.js";
import { Ledger } from "./ledger.js";
import { Monkey } from "./monkey.js";
import { SIZES } from "./stock.js";
import { Tab } from "./tab.js";

const ALL_ACTIONS = Number(process.env.MONKEY_ACTIONS ?? 1200);
const FIRST_SEED = Number(process.env.MONKEY_SEED ?? 1);
/** A long run is shared among several monkeys, so that it uses every worker. */
const MONKEYS = Math.ceil(ALL_ACTIONS / 25_000);
const ACTIONS = Math.ceil(ALL_ACTIONS / MONKEYS);
const ACTIONS_AFTER_ERRAND = Math.min(500, ACTIONS / 10);

const launchOptions = quickLaunchOptions();
// Whatever gets past the cage, no other name or address resolves.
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

for (let seed = FIRST_SEED; seed < FIRST_SEED + MONKEYS; seed++) {
  test(`${ACTIONS} random actions from seed ${seed}`, async ({
    page,
    context,
    browser,
    server,
    complaints,
  }) => {
    test.setTimeout(300_000 + ACTIONS * 100);
    const [ledger, guestsPage] = [new Ledger(), await browser.newPage()];
    guestsPage.on("pageerror", (error) => complaints.push(error.stack));
    const [guest, ...tabs] = await Promise.all([
      Tab.open(guestsPage, server, { name: "guest", ledger: new Ledger(), seed: 3 * seed }),
      Tab.open(page, server, { name: "tab 1", ledger, seed: 3 * seed + 1 }),
      Tab.open(await context.newPage(), server, { name: "tab 2", ledger, seed: 3 * seed + 2 }),
    ]);
    const monkey = new Monkey({ seed, tabs, guest, complaints });

    for (let done = 0; done < ERRANDS.length || monkey.actions < ACTIONS; done++) {
      const errand = ERRANDS[done % ERRANDS.length];
      await errand(tabs[0], monkey);
      const end = monkey.actions + ACTIONS_AFTER_ERRAND;
      await monkey.play(tabs[0], 30, { after: errand.name });
      while (monkey.actions < end) await monkey.step(tabs[0], monkey.random() * 60);
    }
    await guestsPage.close();

    console.log(monkey.counts.map(([what, count]) => `${count} ${what}`).join(", "));
    console.log(`Screens: ${[...monkey.screens].sort().join(", ")}`);
    expect(monkey.counts.filter(([, count]) => count === 0)).toEqual([]);
  });
}

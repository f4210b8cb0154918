import { buildPage } from "./lib/builds.js";
import { fail, run } from "./lib/run.js";
import { NEEDS, setUp } from "./lib/set-up.js";

const [MONKEY_ACTIONS = "100000", MONKEY_SEED = "1"] = process.argv.slice(2);
if (!/^\d+$/.test(MONKEY_ACTIONS + MONKEY_SEED)) fail("usage: npm run monkey -- [ACTIONS] [SEED]");

await setUp(...NEEDS.page, ...NEEDS.browser);
await buildPage();
await run("playwright", ["test", "--config", "tests/monkey"], {
  env: { MONKEY_ACTIONS, MONKEY_SEED },
});

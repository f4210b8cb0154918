import { buildPage } from "./lib/builds.js";
import { filesIn } from "./lib/files.js";
import { run } from "./lib/run.js";
import { NEEDS, setUp } from "./lib/set-up.js";

await setUp(...NEEDS.page, ...NEEDS.browser, "firefox-esr", "webkit2gtk-driver", "xvfb", "xauth");
await buildPage();
// WebKit's driver has no headless mode.
const tests = [
  "node",
  "--test",
  "--test-concurrency=1",
  "--test-reporter=spec",
  ...filesIn(["tests/engines"], /\.test\.js$/),
];
await run("xvfb-run", ["--auto-servernum", "--server-args=-screen 0 1280x900x24", ...tests]);
console.log("Screenshots are in build/engines.");

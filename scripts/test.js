// `npm test` runs every stage; `npm test -- native wasm` only those.
import { buildNative, buildPage } from "./lib/builds.js";
import { filesIn } from "./lib/files.js";
import { chooseParts } from "./lib/parts.js";
import { run } from "./lib/run.js";
import { NEEDS, setUp } from "./lib/set-up.js";

/** @param {string} folder @param {Parameters<typeof buildNative>[1]} [options] */
async function doctest(folder, options) {
  await buildNative(folder, options);
  await run("ctest", ["--test-dir", folder, "--output-on-failure", "--parallel", "2"]);
}

/** @param {string[]} folders */
const nodeTests = (...folders) =>
  run("node", [
    "--import",
    "./tests/web/styles-hook.js",
    "--test",
    "--test-reporter=spec",
    ...filesIn(folders, /\.test\.js$/),
  ]);

/** @type {Promise<void> | undefined} */
let pageBuild;
const pageBuilt = () => (pageBuild ??= buildPage());

/** @type {Record<string, { needs: import("./lib/set-up.js").Need[], run(): Promise<unknown> }>} */
const STAGES = {
  lint: {
    needs: [...NEEDS.native, ...NEEDS.page, "clang-format", "clang-tidy"],
    run: () => run("node", ["scripts/lint.js"]),
  },
  types: { needs: ["npm"], run: () => run("tsc", []) },
  native: { needs: NEEDS.native, run: () => doctest("build/native") },
  sanitized: {
    needs: NEEDS.native,
    run: () =>
      doctest("build/sanitized", {
        target: "engine-tests",
        settings: ["-DSHINKEI_SANITIZE=address,undefined"],
      }),
  },
  wasm: {
    needs: NEEDS.page,
    async run() {
      await pageBuilt();
      await nodeTests("tests/wasm", "tests/release");
    },
  },
  web: {
    needs: NEEDS.page,
    async run() {
      await pageBuilt();
      await nodeTests("tests/web");
    },
  },
  package: {
    needs: [...NEEDS.page, "g++"],
    async run() {
      await pageBuilt();
      await nodeTests("tests/package", "tests/relay", "tests/lint");
    },
  },
  browser: {
    needs: [...NEEDS.page, ...NEEDS.browser],
    async run() {
      await pageBuilt();
      await run("playwright", ["test"]);
    },
  },
};

/** These need no page, and mind no waiting. So two queues of them fill the time that the others leave idle. */
const PATIENT = [
  ["lint", "types"],
  ["native", "sanitized"],
];

const stages = chooseParts("npm test --", STAGES);
await setUp(...stages.flatMap(([, { needs }]) => needs));

const names = stages.map(([name]) => name);
const queues = names.every((name) => PATIENT.flat().includes(name))
  ? []
  : PATIENT.map((queue) => queue.filter((name) => names.includes(name))).filter(
      ({ length }) => length > 0,
    );
const aside = queues.flat();
const reports = queues.map((queue) =>
  run("nice", ["node", "scripts/test.js", ...queue], { quiet: true }),
);
if (aside.length > 0) console.log(`In the background: ${aside.join(", ")}`);
// The stages set aside are stopped this way when another fails, and must pass that on.
process.on("SIGINT", () => process.exit(130));

for (const [name, stage] of stages.filter(([name]) => !aside.includes(name))) {
  console.log(`\n== ${name}`);
  const start = performance.now();
  await stage.run();
  console.log(`${name} took ${Math.round((performance.now() - start) / 1000)} s`);
}
for (const report of reports) console.log(await report);
console.log(`\nPassed: ${names.join(", ")}`);

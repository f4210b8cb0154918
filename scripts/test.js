// `npm test` runs every stage; `npm test -- native wasm` only those.
import { buildNative, buildPage } from "./lib/builds.js";
import { filesIn } from "./lib/files.js";
import { clangTidy, cppFiles } from "./lib/lint.js";
import { chooseParts } from "./lib/parts.js";
import { run } from "./lib/run.js";
import { NEEDS, setUp } from "./lib/set-up.js";

/** @param {string} folder @param {string[]} settings */
async function doctest(folder, settings) {
  await buildNative(folder, { target: "engine-tests", settings });
  await run("ctest", ["--test-dir", folder, "--output-on-failure", "--parallel", "2"]);
}

/** @param {string[]} folders */
const nodeTests = (...folders) =>
  run("node", ["--test", "--test-reporter=spec", ...filesIn(folders, /\.test\.js$/)]);

/** @type {Promise<void> | undefined} */
let pageBuild;
const pageBuilt = () => (pageBuild ??= buildPage());

/** @type {Record<string, { needs: import("./lib/set-up.js").Need[], run(): Promise<unknown> }>} */
const STAGES = {
  lint: {
    needs: [...NEEDS.native, ...NEEDS.page, "clang-format", "clang-tidy"],
    async run() {
      await run("biome", ["ci", "--error-on-warnings", "."]);
      await run("clang-format", ["--dry-run", "--Werror", ...cppFiles()]);
      await Promise.all([pageBuilt(), buildNative("build/native")]);
      await clangTidy();
    },
  },
  types: { needs: ["npm"], run: () => run("tsc", []) },
  native: { needs: NEEDS.native, run: () => doctest("build/native", []) },
  sanitized: {
    needs: NEEDS.native,
    run: () => doctest("build/sanitized", ["-DSHINKEI_SANITIZE=address,undefined"]),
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
  browser: {
    needs: [...NEEDS.page, ...NEEDS.browser],
    async run() {
      await pageBuilt();
      await run("playwright", ["test"]);
    },
  },
};

const stages = chooseParts("npm test", STAGES);
await setUp(...stages.flatMap(([, { needs }]) => needs));
for (const [name, stage] of stages) {
  console.log(`\n== ${name}`);
  await stage.run();
}
console.log(`\nPassed: ${stages.map(([name]) => name).join(", ")}`);

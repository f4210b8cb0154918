// The lint stage of `npm test`. `node scripts/lint.js styles safari` runs only those checks.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "./lib/files.js";
import { chooseParts } from "./lib/parts.js";
import { fail, ROOT, run } from "./lib/run.js";
import { clangTidy, cppFiles } from "./lint/cpp.js";
import { styleFaults } from "./lint/styles.js";
import { tooNewScripts } from "./lint/too-new-scripts.js";
import { tooNewStyles } from "./lint/too-new-styles.js";
import { OLDEST_SAFARI } from "./page/browsers.js";

/** @param {RegExp} pattern */
const sourcesLike = (pattern) =>
  filesIn(["web"], pattern).map((path) => ({ path, text: readFileSync(join(ROOT, path), "utf8") }));

/** @param {string[]} faults */
const report = (faults) => faults.length > 0 && fail(faults.join("\n"));

const CHECKS = {
  biome: () => run("biome", ["ci", "--error-on-warnings", "."]),
  knip: () => run("knip", ["--no-progress"]),
  styles: () => report(styleFaults(sourcesLike(/\.(css|js)$/))),
  safari() {
    const scripts = tooNewScripts(filesIn(["web"], /\.js$/));
    const found = [...scripts, ...sourcesLike(/\.css$/).flatMap(tooNewStyles)];
    report(found.map(({ path, name }) => `${path}: Safari ${OLDEST_SAFARI} lacks ${name}`));
  },
  "clang-format": () => run("clang-format", ["--dry-run", "--Werror", ...cppFiles()]),
  "clang-tidy": clangTidy,
};

for (const [, check] of chooseParts("node scripts/lint.js", CHECKS)) await check();

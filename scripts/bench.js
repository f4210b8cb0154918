// `npm run bench` measures everything; `npm run bench -- load solver` only those parts.
import { cpus } from "node:os";
import { basename } from "node:path";
import { buildPage, DIST } from "./lib/builds.js";
import { filesIn } from "./lib/files.js";
import { chooseParts } from "./lib/parts.js";
import { serve } from "./lib/server.js";
import { NEEDS, setUp } from "./lib/set-up.js";

await setUp(...NEEDS.page, ...NEEDS.native, ...NEEDS.browser);
await buildPage();

// These need the npm packages and the engine, and some import the shell's modules.
await import(`${new URL("../tests/web/styles-hook.js", import.meta.url)}`);
const { openLab } = await import("./bench/lab.js");
/** A file scripts/bench/NAME.js is a part if it exports a function NAME. @type {Record<string, import("./bench/lab.js").Part>} */
const PARTS = {};
for (const file of filesIn(["scripts/bench"], /^[^/]+\.js$/).sort()) {
  const name = basename(file, ".js");
  const { [name]: part } = await import(`./bench/${name}.js`);
  if (part) PARTS[name] = part;
}

const parts = chooseParts("npm run bench --", PARTS);
const [lab, server] = [await openLab(), await serve(DIST)];
console.log(`Chromium ${lab.version} on ${cpus().length} × ${cpus()[0].model}`);
// As docs/performance.md has it.
console.log("\n| Part | What | Measured | Target |\n|---|---|---|---|");
for (const [name, measure] of parts) {
  const start = performance.now();
  for (const [what, measured, target, met] of await measure(lab, server.url)) {
    const figure = met ? measured : `**${measured}: missed**`;
    console.log(`| \`${name}\` | ${what.padEnd(60)} | ${figure.padEnd(32)} | ${target} |`);
  }
  console.error(`(${name} took ${Math.round((performance.now() - start) / 1000)} s)`);
}
server.close();
await lab.close();

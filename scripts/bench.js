// `npm run bench` measures everything; `npm run bench -- load solver` only those parts.
import { cpus } from "node:os";
import { buildPage, DIST } from "./lib/builds.js";
import { chooseParts } from "./lib/parts.js";
import { serve } from "./lib/server.js";
import { NEEDS, setUp } from "./lib/set-up.js";

await setUp(...NEEDS.page, ...NEEDS.native, ...NEEDS.browser);

// These need the npm packages that set-up has only now made sure of.
const { openLab } = await import("./bench/lab.js");
const { play, idle } = await import("./bench/play.js");
const PARTS = {
  ...(await import("./bench/load.js")),
  play,
  idle,
  ...(await import("./bench/growth.js")),
  ...(await import("./bench/records.js")),
  ...(await import("./bench/decks.js")),
  ...(await import("./bench/solver.js")),
  ...(await import("./bench/coach.js")),
};

const parts = chooseParts("npm run bench", PARTS);
await buildPage();
const [lab, server] = [await openLab(), await serve(DIST)];
console.log(`Chromium ${lab.version} on ${cpus().length} × ${cpus()[0].model}`);
for (const [name, measure] of parts) {
  const start = performance.now();
  for (const [what, measured, target, met] of await measure(lab, server.url)) {
    console.log(
      `${what.padEnd(56)}${measured.padEnd(38)}${target.padEnd(12)}${met ? "met" : "MISSED"}`,
    );
  }
  console.error(`(${name} took ${Math.round((performance.now() - start) / 1000)} s)`);
}
server.close();
await lab.close();

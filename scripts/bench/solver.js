import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { buildNative } from "../lib/builds.js";
import { ROOT, run } from "../lib/run.js";
import { serve } from "../lib/server.js";
import { exposeMemory, watchMessages } from "./probes.js";
import { median, ratiosOf, samples, timeRow, withSpread } from "./report.js";

/** @import { Lab, Row } from "./lab.js" */

/** Runs in the page. @param {string} glue */
async function solve(glue) {
  const compiled = await WebAssembly.compile(await (await fetch("engine.wasm")).arrayBuffer());
  /** @type {typeof import("engine:glue")} */
  const { default: createModule } = await import(glue);
  const { Engine } = await createModule({
    instantiateWasm: async (imports, receive) =>
      receive(new WebAssembly.Instance(compiled, imports)),
  });
  const engine = new Engine();
  engine.start("players=master,master", 1);
  const start = performance.now();
  while (engine.think() !== null);
  const wasm = performance.now() - start;
  const bytes = window.wasmMemory.buffer.byteLength;
  engine.advance(1e9);
  const review = engine.review();
  return { wasm, bytes, result: "chances" in review ? review.chances[0] : Number.NaN };
}

/**
 * The page's longest task of those that the solver's slices run in, at 4× CPU.
 * @param {Lab} lab
 * @param {string} url
 */
async function longestSlice(lab, url) {
  const { longest } = await samples(() =>
    lab.coldPage({ slow: true }, async (page) => {
      await page.addInitScript(watchMessages);
      await page.goto(`${url}?players=human,master`);
      await sleep(4000);
      const slices = await page.evaluate(() => window.messageTimes);
      if (slices.length < 100) throw new Error("The solve was not seen.");
      return { longest: Math.max(...slices) };
    }),
  );
  return longest;
}

/**
 * For the ratio, neither side is throttled.
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function solver(lab, url) {
  const slice = await longestSlice(lab, url);
  await buildNative("build/native", { target: "baseline" });
  const server = await serve(join(ROOT, "build/wasm"));
  const { native, wasm, bytes } = await samples(async () => {
    const printed = await run("build/native/baseline", [], { quiet: true });
    const [native, expected] = printed.split(" ").map(Number);
    const solved = await lab.coldPage({ slow: false }, async (page) => {
      await page.addInitScript(exposeMemory);
      await page.goto(`${server.url}engine.js`);
      return page.evaluate(solve, `${server.url}engine.js`);
    });
    if (!(Math.abs(solved.result - expected) < 1e-8)) throw new Error("The two solvers disagree.");
    return { native, ...solved };
  }, 3);
  server.close();
  const speedUps = ratiosOf(native, wasm);
  const memory = Math.max(...bytes);
  return [
    timeRow("The 54-card solve in WASM", wasm),
    [
      "A native hash map, against that",
      withSpread(speedUps, 1, "×"),
      "≥ 20 ×",
      median(speedUps) >= 20,
    ],
    timeRow("Longest task of the solve in the page", slice, 50),
    ["WASM memory with that table", `${(memory / 1e6).toFixed(1)} MB`, "≤ 32 MB", memory <= 32e6],
  ];
}

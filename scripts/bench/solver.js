import { join } from "node:path";
import { buildNative } from "../lib/builds.js";
import { ROOT, run } from "../lib/run.js";
import { serve } from "../lib/server.js";
import { medians } from "./lab.js";
import { exposeMemory } from "./probes.js";

/** @import { Lab, Row } from "./lab.js" */

/** Runs in the page. @param {string} glue */
async function solve(glue) {
  const compiled = await WebAssembly.compile(await (await fetch("engine.wasm")).arrayBuffer());
  /** @type {typeof import("engine:glue")} */
  const { default: createModule } = await import(glue);
  const { Engine } = await createModule({
    instantiateWasm: (imports, receive) => WebAssembly.instantiate(compiled, imports).then(receive),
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
 * Neither side is throttled.
 * @param {Lab} lab
 * @returns {Promise<Row[]>}
 */
export async function solver(lab) {
  await buildNative("build/native", { target: "baseline" });
  const server = await serve(join(ROOT, "build/wasm"));
  const { native, wasm, bytes } = await medians(async () => {
    const printed = await run("build/native/baseline", [], { quiet: true });
    const [native, expected] = printed.split(" ").map(Number);
    const solved = await lab.coldPage({ slow: false }, async (page) => {
      await page.addInitScript(exposeMemory);
      await page.goto(`${server.url}engine.js`);
      return page.evaluate(solve, `${server.url}engine.js`);
    });
    if (!(Math.abs(solved.result - expected) < 1e-8)) throw new Error("The two solvers disagree.");
    return { native, ...solved };
  });
  server.close();
  return [
    [
      "54-card solve in WASM, against a native hash map",
      `${(native / wasm).toFixed(1)} × faster (${wasm.toFixed(0)} ms, ${native.toFixed(0)} ms)`,
      "≥ 20 ×",
      native / wasm >= 20,
    ],
    ["WASM memory with that table", `${(bytes / 1e6).toFixed(1)} MB`, "≤ 32 MB", bytes <= 32e6],
  ];
}

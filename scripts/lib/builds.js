import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { gzipSync } from "node:zlib";
import { fail, ROOT, run } from "./run.js";

export const DIST = join(ROOT, "dist");
/** Gzipped. The first part is all that the duel and the time attack wait for. */
export const BUDGETS = { "first part": 85_000, "whole page": 280_000 };

/**
 * @param {string} folder
 * @param {string | undefined} target
 * @param {NodeJS.ProcessEnv} [env]
 */
function compile(folder, target, env) {
  const jobs = `${availableParallelism()}`;
  const only = target ? ["--target", target] : [];
  return run("cmake", ["--build", folder, "--parallel", jobs, ...only], { env, quiet: true });
}

/**
 * @param {string} folder
 * @param {{ target?: string, settings?: string[] }} options
 */
export async function buildNative(folder, { target, settings = [] } = {}) {
  await run("cmake", ["-B", folder, ...settings], { quiet: true });
  await compile(folder, target);
}

/** @returns {Record<keyof typeof BUDGETS, number>} */
export function pageBytes() {
  const page = readFileSync(join(DIST, "index.html"));
  const first = page.subarray(0, page.indexOf('<script type="text/plain" id="second-part"'));
  return { "first part": gzipSync(first).length, "whole page": gzipSync(page).length };
}

function checkBudgets() {
  for (const [part, bytes] of Object.entries(pageBytes())) {
    const most = BUDGETS[/** @type {keyof typeof BUDGETS} */ (part)];
    console.error(`dist/index.html, ${part}: ${(bytes / 1000).toFixed(1)} kB gzipped`);
    if (bytes > most) fail(`That is over the budget of ${most / 1000} kB.`);
  }
}

export async function buildPage() {
  console.error("Building the engine and the page");
  // Debian's Emscripten needs Debian's Node modules, which another Node does not look for.
  const NODE_PATH = [process.env.NODE_PATH, "/usr/share/nodejs"].filter(Boolean).join(delimiter);
  await run("emcmake", ["cmake", "-B", "build/wasm"], { env: { NODE_PATH }, quiet: true });
  await compile("build/wasm", undefined, { NODE_PATH });
  await run("vite", ["build"], { quiet: true });
  checkBudgets();
}

import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { gzipSync } from "node:zlib";
import { fail, ROOT, run } from "./run.js";

export const DIST = join(ROOT, "dist");
export const MOST_PAGE_BYTES = 160_000;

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

export const pageBytes = () => gzipSync(readFileSync(join(DIST, "index.html"))).length;

export async function buildPage() {
  console.error("Building the engine and the page");
  // Debian's Emscripten needs Debian's Node modules, which another Node does not look for.
  const NODE_PATH = [process.env.NODE_PATH, "/usr/share/nodejs"].filter(Boolean).join(delimiter);
  await run("emcmake", ["cmake", "-B", "build/wasm"], { env: { NODE_PATH }, quiet: true });
  await compile("build/wasm", undefined, { NODE_PATH });
  await run("vite", ["build"], { quiet: true });

  const bytes = pageBytes();
  console.error(`dist/index.html: ${(bytes / 1000).toFixed(1)} kB gzipped`);
  if (bytes > MOST_PAGE_BYTES) fail(`That is over the budget of ${MOST_PAGE_BYTES / 1000} kB.`);
}

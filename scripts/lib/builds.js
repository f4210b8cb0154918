import { readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { delimiter, join } from "node:path";
import { inKb, pageBytes } from "../page/sizes.js";
import { ROOT, run } from "./run.js";

export const DIST = join(ROOT, "dist");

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

/** The built page's gzipped sizes, by part. */
export const pageSizes = () =>
  Object.entries(pageBytes(readFileSync(join(DIST, "index.html"), "utf8")));

export async function buildPage() {
  console.error("Building the engine and the page");
  // Debian's Emscripten needs Debian's Node modules, which another Node does not look for.
  const NODE_PATH = [process.env.NODE_PATH, "/usr/share/nodejs"].filter(Boolean).join(delimiter);
  await run("emcmake", ["cmake", "-B", "build/wasm"], { env: { NODE_PATH }, quiet: true });
  await compile("build/wasm", undefined, { NODE_PATH });
  console.error(await run("vite", ["build"], { quiet: true }));
  for (const [part, bytes] of pageSizes())
    console.error(`${inKb(bytes).padStart(10)}  the ${part}`);
}

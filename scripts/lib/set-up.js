// Installs what a command needs and the machine lacks.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { fail, findProgram, outputOf, ROOT, run } from "./run.js";

export const findChromium = () =>
  process.env.CHROMIUM ?? findProgram("chromium", "chromium-browser", "google-chrome");
export const findFirefox = () => findProgram("firefox-esr", "firefox");

const hasDoctest = () => outputOf("c++", ["-xc++", "-M", "-"], "#include <doctest/doctest.h>");
const hasFont = (/** @type {string} */ pattern) =>
  process.platform !== "linux" || outputOf("fc-list", [pattern]);
const hasFuzzer = () =>
  outputOf("sh", ["-c", 'ls "$(clang++ -print-runtime-dir)"']).includes("libclang_rt.fuzzer");

/** By Debian package: whether the machine already has what it provides. */
const PACKAGES = {
  cmake: () => findProgram("cmake"),
  make: () => findProgram("make"),
  "g++": () => findProgram("c++"),
  emscripten: () => findProgram("emcc"),
  "doctest-dev": hasDoctest,
  "clang-format": () => findProgram("clang-format"),
  "clang-tidy": () => findProgram("clang-tidy"),
  chromium: findChromium,
  "fonts-noto-cjk": () => hasFont(":lang=ja"),
  "fonts-noto-color-emoji": () => hasFont(":color=true"),
  clang: () => findProgram("clang++"),
  "libclang-rt-dev": hasFuzzer,
  "firefox-esr": findFirefox,
  "webkit2gtk-driver": () => findProgram("WebKitWebDriver"),
  xvfb: () => findProgram("xvfb-run"),
  xauth: () => findProgram("xauth"),
};

/** @typedef {keyof typeof PACKAGES | "npm"} Need */

/** @type {Record<"native" | "page" | "browser", Need[]>} */
export const NEEDS = {
  native: ["cmake", "make", "g++", "doctest-dev"],
  page: ["npm", "cmake", "make", "emscripten"],
  browser: ["chromium", "fonts-noto-cjk", "fonts-noto-color-emoji"],
};

/** @param {string[]} packages */
async function installSystemPackages(packages) {
  const list = packages.join(" ");
  if (!existsSync("/etc/debian_version")) {
    fail(`Please install these (as Debian names them), then run the command again: ${list}`);
  }
  console.error(`Installing with apt-get: ${list}`);
  const asRoot = process.getuid?.() === 0 ? "env" : "sudo";
  const apt = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
  await run(asRoot, [...apt, "update"]);
  await run(asRoot, [...apt, "install", "-y", "--no-install-recommends", ...packages]);
}

async function installNpmPackages() {
  const changedAt = (/** @type {string} */ path) =>
    statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changedAt("node_modules/.package-lock.json") >= changedAt("package-lock.json")) return;
  console.error("Installing the npm packages");
  // `npm pack --dry-run` and `npm install --global` hand these settings down to their scripts.
  const env = { npm_config_dry_run: "false", npm_config_global: "false" };
  await run("npm", ["ci", "--ignore-scripts", "--include=dev"], { env, quiet: true });
}

/** @param {Need[]} needs */
export async function setUp(...needs) {
  const missing = [...new Set(needs)].filter((need) => need !== "npm" && !PACKAGES[need]());
  if (missing.length > 0) await installSystemPackages(missing);
  if (needs.includes("npm")) await installNpmPackages();
}

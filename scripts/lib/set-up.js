// Installs what a command needs and the machine lacks.
import { existsSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline/promises";
import { fail, findProgram, outputOf, ROOT, run } from "./run.js";

const HELP = "docs/development.md";
const OLDEST_EMSCRIPTEN = "3.1.6";

/** Ubuntu's browsers are snaps, or stubs that ask for one, and a snap cannot read a test's files. */
const isSnap = (/** @type {string} */ path) =>
  path.startsWith("/snap/") ||
  (statSync(path).size < 20_000 && readFileSync(path, "latin1").includes("/snap/bin/"));

/** @param {string[]} names */
const findBrowser = (...names) =>
  names.map((name) => findProgram(name)).find((path) => path && !isSnap(path));

export const findChromium = () =>
  process.env.CHROMIUM ?? findBrowser("chromium", "chromium-browser", "google-chrome");
/** The same engine without the browser's own windows, which opens a page in a third of the time. */
export const findHeadlessShell = () =>
  process.env.CHROMIUM ?? findProgram("chromium-headless-shell");
export const findFirefox = () => process.env.FIREFOX ?? findBrowser("firefox-esr", "firefox");

const hasDoctest = () => outputOf("c++", ["-xc++", "-M", "-"], "#include <doctest/doctest.h>");
const hasFont = (/** @type {string} */ pattern) =>
  process.platform !== "linux" || outputOf("fc-list", [pattern]);
const hasFuzzer = () =>
  outputOf("sh", ["-c", 'ls "$(clang++ -print-runtime-dir)"']).includes("libclang_rt.fuzzer");

const isDebian = () =>
  existsSync("/etc/debian_version") && /^ID=debian$/m.test(readFileSync("/etc/os-release", "utf8"));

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
  "chromium-headless-shell": () => findHeadlessShell() ?? !isDebian(),
  "fonts-noto-cjk": () => hasFont(":lang=ja"),
  "fonts-noto-color-emoji": () => hasFont(":color=true"),
  clang: () => findProgram("clang++"),
  "libclang-rt-dev": hasFuzzer,
  "firefox-esr": findFirefox,
  "webkit2gtk-driver": () => findProgram("WebKitWebDriver"),
  xvfb: () => findProgram("xvfb-run"),
  xauth: () => findProgram("xauth"),
  openssl: () => findProgram("openssl"),
};

/** @typedef {keyof typeof PACKAGES | "npm"} Need */

/** @type {Record<"native" | "page" | "browser", Need[]>} */
export const NEEDS = {
  native: ["cmake", "make", "g++", "doctest-dev"],
  page: ["npm", "cmake", "make", "emscripten"],
  browser: ["chromium", "chromium-headless-shell", "fonts-noto-cjk", "fonts-noto-color-emoji"],
};

/** The packages that this system's apt cannot supply in a form that works. */
function unfitPackages() {
  const system = readFileSync("/etc/os-release", "utf8");
  if (!/^ID(_LIKE)?=.*ubuntu/m.test(system)) return [];
  return ["chromium", "firefox-esr", ...(system.includes("jammy") ? ["emscripten"] : [])];
}

/** @param {string} question */
async function agrees(question) {
  const terminal = createInterface(process.stdin, process.stderr);
  const answer = await terminal.question(`${question} [y/N] `).catch(() => "");
  terminal.close();
  return /^y/i.test(answer.trim());
}

/** @param {string[]} packages */
async function installSystemPackages(packages) {
  const byHand = existsSync("/etc/debian_version")
    ? packages.filter((name) => unfitPackages().includes(name))
    : packages;
  if (byHand.length > 0) {
    fail(`Please install these as ${HELP} says, then run the command again: ${byHand.join(" ")}`);
  }
  const list = packages.join(" ");
  const isRoot = process.getuid?.() === 0;
  if (!isRoot && process.stdin.isTTY && !(await agrees(`Install ${list} with sudo apt-get?`))) {
    fail(`Nothing was installed. To do it yourself: sudo apt-get install ${list}`);
  }
  console.error(`Installing with apt-get: ${list}`);
  const asRoot = isRoot ? "env" : "sudo";
  const apt = ["DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"];
  await run(asRoot, [...apt, "update"]);
  await run(asRoot, [...apt, "install", "-y", "--no-install-recommends", ...packages]);
}

function checkEmscripten() {
  const version = outputOf("emcc", ["-dumpversion"]);
  if (version && version.localeCompare(OLDEST_EMSCRIPTEN, "en", { numeric: true }) < 0) {
    fail(
      `Emscripten ${version} is too old. Install ${OLDEST_EMSCRIPTEN} or later as ${HELP} says.`,
    );
  }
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
  if (needs.includes("emscripten")) checkEmscripten();
  if (needs.includes("npm")) await installNpmPackages();
}

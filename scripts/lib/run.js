import { spawn, spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

/** @type {Set<import("node:child_process").ChildProcess>} */
const running = new Set();
// When one of several commands fails, the others must not go on alone.
process.on("exit", () => {
  for (const child of running) child.kill("SIGINT");
});

/**
 * @typedef {object} Options
 * @property {NodeJS.ProcessEnv} [env] Added to the environment.
 * @property {boolean} [quiet] Holds its output back, unless it fails.
 */

/**
 * @param {string} command
 * @param {string[]} args
 * @param {Options} options
 * @returns {Promise<{ status: number | null, output: string }>}
 */
function start(command, args, { env, quiet }) {
  const PATH = join(ROOT, "node_modules", ".bin") + delimiter + process.env.PATH;
  const child = spawn(command, args, {
    cwd: ROOT,
    env: { ...process.env, PATH, ...env },
    stdio: quiet ? ["ignore", "pipe", "pipe"] : "inherit",
  });
  running.add(child);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream?.on("data", (chunk) => {
      output += chunk;
    });
  }
  return new Promise((resolve) => {
    child.on("error", (error) => fail(`Could not run ${command}: ${error.message}`));
    child.on("close", (status) => {
      running.delete(child);
      resolve({ status, output });
    });
  });
}

/**
 * Runs a command in the project's root, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {Options} [options]
 * @returns {Promise<string>} The output that was held back.
 */
export async function run(command, args, options = {}) {
  const { status, output } = await start(command, args, options);
  return status === 0
    ? output
    : fail(`${output}Failed: ${command} ${args.join(" ").slice(0, 300)}`);
}

/** @param {string} command @param {string[]} args */
export const succeeds = async (command, args) =>
  (await start(command, args, { quiet: true })).status === 0;

/**
 * What a command prints, or nothing if it is missing or fails.
 * @param {string} command
 * @param {string[]} args
 */
export function outputOf(command, args, input = "") {
  const { status, stdout } = spawnSync(command, args, { input, encoding: "utf8" });
  return status === 0 ? stdout.trim() : "";
}

/** The full path of the first of these programs that is on the PATH. @param {string[]} names */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => {
      try {
        accessSync(path, constants.X_OK);
        return true;
      } catch {
        return false;
      }
    });
}

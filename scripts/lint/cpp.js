import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { filesIn } from "../lib/files.js";
import { outputOf, ROOT, run, succeeds } from "../lib/run.js";

// clang-tidy spends most of its time in the standard headers, again for every file. So most checks
// read a folder's files joined into one, and only these read each file alone.
const CHECKS_OF_ONE_FILE =
  /^(clang-analyzer-|misc-unused-(alias|using)-decls|readability-duplicate-include)/;

const WORK = join("build", "lint");
const WARNINGS = ["-Wall", "-Wextra", "-Wshadow", "-Werror"];

export const cppFiles = () => filesIn(["cpp", "tests"], /\.[ch]pp$/);

/** The bindings need Emscripten's headers, which only its own compiler finds unaided. */
async function emscriptenFlags() {
  // Some installations lay the headers out on first use.
  await run("em++", ["-xc++", "-fsyntax-only", "/dev/null"], { quiet: true });
  const sysroot = join(outputOf("em-config", ["CACHE"]), "sysroot");
  return [
    "--target=wasm32-unknown-emscripten",
    ...["-fno-exceptions", "-DNDEBUG"],
    `--sysroot=${sysroot}`,
    ...["include/c++/v1", "include/compat"].map((path) => `-isystem${join(sysroot, path)}`),
  ];
}

/** Each test file is a program of its own, so a namespace keeps its names apart. @param {string[]} files */
function joined(files) {
  const sources = files.map((file) => readFileSync(join(ROOT, file), "utf8"));
  if (!files[0].endsWith("_test.cpp")) return sources.join("\n");
  const includes = /^#include .*\n/gm;
  return [
    ...sources.flatMap((source) => source.match(includes) ?? []),
    ...sources.map(
      (source, n) =>
        `namespace file${n} {\n${source.replace(includes, "")}}  // namespace file${n}\n`,
    ),
  ].join("");
}

/** A folder's files, but for those with an entry point of their own, which stay alone. */
function batches() {
  /** @type {Map<string, string[]>} */
  const byKey = new Map();
  for (const file of cppFiles().filter((name) => name.endsWith(".cpp"))) {
    const isProgram = file.startsWith("tests")
      ? !file.endsWith("_test.cpp")
      : /\bint main\(/.test(readFileSync(join(ROOT, file), "utf8"));
    const key = isProgram ? file : dirname(file);
    byKey.set(key, [...(byKey.get(key) ?? []), file]);
  }
  return [...byKey.values()];
}

/**
 * @param {string[]} files
 * @param {string[]} flags
 * @returns {(() => Promise<unknown>)[]}
 */
function jobsFor(files, flags) {
  const folder = dirname(files[0]);
  /** @param {string} file @param {string[]} options */
  const args = (file, ...options) => [
    "--quiet",
    ...options,
    file,
    "--",
    `-I${join(ROOT, folder)}`,
    ...flags,
  ];
  /** @param {string} file @param {string[]} options */
  const tidy = (file, ...options) => run("clang-tidy", args(file, ...options), { quiet: true });
  if (files.length === 1) return [() => tidy(files[0])];

  const listed = outputOf("clang-tidy", ["--list-checks", join(ROOT, files[0]), "--"]);
  // The compiler's own warnings are not listed.
  const enabled = ["clang-diagnostic-*", ...(listed.match(/(?<=^ +)\S+/gm) ?? [])];
  /** @param {boolean} ofOneFile */
  const checks = (ofOneFile) =>
    `--checks=-*,${enabled.filter((name) => CHECKS_OF_ONE_FILE.test(name) === ofOneFile)}`;

  async function together() {
    const path = join(WORK, `${folder.replaceAll("/", "-")}.cpp`);
    writeFileSync(join(ROOT, path), joined(files));
    if (await succeeds("clang-tidy", args(path, checks(false)))) return;
    console.log(`${path} has findings, so its files are checked one by one.`);
    for (const file of files) await tidy(file);
    // The files are sound, but clash when joined. Letting that pass would slow every run.
    await tidy(path, checks(false));
  }
  return [together, ...files.map((file) => () => tidy(file, checks(true)))];
}

export async function clangTidy() {
  mkdirSync(join(ROOT, WORK), { recursive: true });
  const common = ["-std=c++20", `-I${join(ROOT, "cpp")}`];
  const native = [...WARNINGS, '-DFIXTURES=""'];
  const wasm = await emscriptenFlags();
  const queue = batches().flatMap((files) =>
    jobsFor(files, [...common, ...(files[0].startsWith("cpp/wasm") ? wasm : native)]),
  );
  const work = async () => {
    for (let job = queue.shift(); job; job = queue.shift()) await job();
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}

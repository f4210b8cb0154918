// Cuts the engine's binary in two for the page. cpp/rules/deferred.hpp has the other half of this.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./run.js";

const WHOLE = join(ROOT, "build/wasm/engine.wasm");
const MARK = "abi:deferred";
// Embind calls this only to report a type that was never bound, and it brings all of printf.
const TYPE_NAMER = "__getTypeName";
// The parts share the stack pointer, and a current Emscripten uses the other three.
const FEATURES = ["mutable-globals", "bulk-memory", "nontrapping-float-to-int", "sign-ext"].map(
  (feature) => `--enable-${feature}`,
);

/** @param {string} command @param {string[]} args */
const output = (command, args) =>
  execFileSync(command, args, { encoding: "utf8", maxBuffer: Number.POSITIVE_INFINITY });

/** @param {string} text @param {RegExp} pattern Captures one name. */
const namesIn = (text, pattern) => [...text.matchAll(pattern)].map(([, name]) => name);

/**
 * Every function that can run without a call through the table to a marked one. Going by the code,
 * and not by a profile, means that no rare path can reach a function that has not arrived.
 * @param {string} wat The module as text.
 */
function firstPartOf(wat) {
  const fields = wat.split(/^ (?=\()/m);
  /** @param {string} kind */
  const all = (kind) => fields.filter((field) => field.startsWith(`(${kind} `));
  const bodies = new Map(all("func").map((body) => [namesIn(body, /\$(\S+)/g)[0], body]));
  const exported = namesIn(all("export").join(), /\(func \$([^\s)]+)/g);
  const inTable = namesIn(all("elem").join(), /\$([^\s)]+)/g);

  const reached = new Set([
    ...exported.filter((name) => name !== TYPE_NAMER),
    ...inTable.filter((name) => !name.includes(MARK)),
  ]);
  for (const name of reached) {
    for (const callee of namesIn(bodies.get(name) ?? "", /call \$([^\s)]+)/g)) reached.add(callee);
  }
  return [...reached].filter((name) => bodies.has(name));
}

/**
 * The first part plays, saves and loads games between people. web/boot/engine-parts.js joins them.
 * @returns {{ first: Buffer, second: Buffer }}
 */
export function splitEngine() {
  const binaryen = join(output("em-config", ["BINARYEN_ROOT"]).trim(), "bin");
  /** @param {string} tool @param {string[]} args */
  const run = (tool, ...args) => output(join(binaryen, tool), args);
  const folder = mkdtempSync(join(tmpdir(), "split-engine-"));
  const [kept, first, second] = ["kept", "first", "second"].map((name) => join(folder, name));
  try {
    writeFileSync(kept, firstPartOf(run("wasm-dis", WHOLE)).join("\n"));
    run("wasm-split", WHOLE, ...FEATURES, `--keep-funcs=@${kept}`, "-o1", first, "-o2", second);
    for (const part of [first, second]) run("wasm-opt", part, ...FEATURES, "-Oz", "-o", part);
    return { first: readFileSync(first), second: readFileSync(second) };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

// Splits the engine in two, so that a first turn waits only for the code that plays a game. The rest
// (series, reviews, words, rooms, classes) follows among the page's later parts.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

/** The bindings that the page's first part and a deck's link may call, as C++ names them. */
const FIRST_CALLS =
  /::(check|edit|start|flip|dismiss|advance|think|view|save|load|race|studyDay)\(/;
/** A binding, which only JavaScript calls, or what only one calls through a pointer: a kind of series. */
const ENTRY_POINT = /^(?!.*emscripten::internal).*(emscripten::val|shinkei::(Session|Series))\b/;

const FOLDER = "build/wasm";
const FEATURES = ["mutable-globals", "sign-ext", "nontrapping-float-to-int", "bulk-memory"];

/** @param {string} tool One of Binaryen's, which come with Emscripten. @param {string[]} args */
function binaryen(tool, ...args) {
  const root = execFileSync("em-config", ["BINARYEN_ROOT"], { encoding: "utf8" }).trim();
  const options = { cwd: FOLDER, maxBuffer: Infinity };
  return `${execFileSync(join(root, "bin", tool), args, options)}`;
}

/** @param {string} name With Binaryen's escapes. */
function canWait(name) {
  const signature = name.replaceAll("\\28", "(").replaceAll("\\20", " ");
  return ENTRY_POINT.test(signature) && !FIRST_CALLS.test(signature);
}

/** Every function that the first calls can reach. @param {string} text The module, as text. */
function neededFirst(text) {
  /** @type {Map<string, string[]>} */
  const callees = new Map();
  /** @type {Set<string>} */
  const needed = new Set();
  for (const field of text.split(/^ \(/m)) {
    const names = field.match(/(?<=\$"?)[^\s()"]+/g) ?? [];
    if (field.startsWith("func ")) callees.set(`${names[0]}`, names);
    // Anything else in the table may be called through a pointer, from anywhere.
    if (/^(elem|export) /.test(field)) for (const name of names) canWait(name) || needed.add(name);
  }
  // A set's loop also visits what is added meanwhile.
  for (const name of needed) for (const callee of callees.get(name) ?? []) needed.add(callee);
  return [...needed].filter((name) => callees.has(name));
}

/** The halves, as web/boot/halves.js joins them. */
export function splitEngine() {
  const kept = neededFirst(binaryen("wasm-dis", "engine.wasm"));
  writeFileSync(join(FOLDER, "first.txt"), kept.join("\n"));
  binaryen(
    "wasm-split",
    ...["engine.wasm", "--keep-funcs", "@first.txt", "-o1", "first.wasm", "-o2", "rest.wasm"],
    ...["--import-namespace", "first", "--placeholder-namespace", "rest"],
    ...FEATURES.map((name) => `--enable-${name}`),
  );
  const [first, rest] = ["first", "rest"].map((half) => readFileSync(join(FOLDER, `${half}.wasm`)));
  return { first, rest };
}

/** As web/boot/unpack.js reads them. */
export function packedHalves() {
  const { first, rest } = splitEngine();
  return { first: gzipSync(first, { level: 9 }).toString("base64"), rest: rest.toString("hex") };
}

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { tooNewScripts } from "../../scripts/lint/too-new-scripts.js";
import { tooNewStyles } from "../../scripts/lint/too-new-styles.js";

const namesOf = (found) => found.map(({ name }) => name).sort();

function tooNewIn(name, code) {
  mkdirSync("build/lint", { recursive: true });
  writeFileSync(`build/lint/${name}.js`, code);
  return namesOf(tooNewScripts([`build/lint/${name}.js`]));
}

test("a script's calls are told apart by their types", () => {
  const code = `
    URL.canParse("/"); new Map().size; [].toSorted(); [].map(String); structuredClone(1);
    const { size } = new URLSearchParams();
    new Map().keys().map(String); Object.groupBy([], String); requestIdleCallback(String);`;
  assert.deepEqual(tooNewIn("sample", code), [
    "Iterator.map",
    "Object.groupBy",
    "URL.canParse",
    "URLSearchParams.size",
    "Window.requestIdleCallback",
  ]);
});

test("a style's rules, selectors, properties, values, functions and units are looked up", () => {
  const text = `
    @starting-style { p { opacity: 0 } }
    p:popover-open { anchor-name: --a; color: light-dark(var(--a), red); width: 1cap }
    p:has(b) { b { height: 2lh; user-select: none; text-wrap: balance } }
    p { font-size: 1rem; text-transform: math-auto }`;
  assert.deepEqual(namesOf(tooNewStyles({ path: "sample.css", text })), [
    ":popover-open",
    "@starting-style",
    "anchor-name",
    "light-dark()",
    "text-transform: math-auto",
    "the unit cap",
  ]);
});

test("the built page, with its libraries, has nothing too new that it does not first look for", () => {
  const LOOKED_FOR = [
    // By @noble/hashes, @noble/curves and @noble/ciphers.
    ...["Uint8Array.fromHex", "Uint8Array.toHex"],
    // By the streams of MQTT.js.
    ...["AbortSignal.any", "Symbol.asyncDispose", "Symbol.dispose"],
    // By a pupil's desk, which also works without.
    ...["Navigation.activation", "NavigationActivation.navigationType", "Window.navigation"],
  ];
  const scripts = readFileSync("dist/index.html", "utf8").matchAll(
    /<script(?![^>]*id="wasm)[^>]*>(.*?)<\/script>/gs,
  );
  const found = tooNewIn("page", [...scripts].map(([, code]) => code).join(";\n"));
  assert.deepEqual(
    found.filter((name) => !LOOKED_FOR.includes(name)),
    [],
  );
});

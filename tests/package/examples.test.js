// The package as `npm pack` makes it, and the examples of docs/engine.md as they are written.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { after, before, test } from "node:test";
import mqtt from "mqtt";
import { facesOf } from "../wasm/module.js";

const folder = mkdtempSync(join(tmpdir(), "shinkei-"));
const installed = join(folder, "node_modules/shinkei-suijaku");
const { dependencies, bin } = JSON.parse(readFileSync("package.json", "utf8"));
const run = (command, ...args) => execFileSync(command, args, { cwd: folder, encoding: "utf8" });

function copyExample(language, file) {
  const docs = readFileSync("docs/engine.md", "utf8");
  writeFileSync(join(folder, file), docs.split(`\`\`\`${language}\n`)[1].split("```")[0]);
}

// Installed by hand, so that the test needs no registry.
before(() => {
  run("npm", "pack", "--silent", "--ignore-scripts", resolve("."));
  const [archive] = readdirSync(folder);
  mkdirSync(installed, { recursive: true });
  run("tar", "-xzf", archive, "--strip-components=1", "-C", installed);
  for (const name of Object.keys(dependencies)) {
    symlinkSync(resolve("node_modules", name), join(folder, "node_modules", name));
  }
});
after(() => rmSync(folder, { recursive: true }));

test("the example for Node plays a game", () => {
  copyExample("js", "example.mjs");
  assert.match(run("node", "example.mjs"), /^6 pairs in \d+ turns\n$/);
});

test("its types accept the example, and refuse a mistake", () => {
  copyExample("js", "typed.mts");
  const mistake = '// @ts-expect-error\nengine.flip("first");\n';
  writeFileSync(join(folder, "typed.mts"), mistake, { flag: "a" });
  const options = ["--noEmit", "--strict", "--module", "nodenext"];
  run(resolve("node_modules/.bin/tsc"), ...options, "typed.mts");
});

test("the command serves the page and its relay, at the address that it is given", async (t) => {
  const command = join(installed, bin["shinkei-suijaku"]);
  const server = spawn("node", [command, "--host", "localhost", "--port", "0"], {
    env: { ...process.env, HOME: folder, XDG_DATA_HOME: join(folder, "data") },
  });
  t.after(() => server.kill() && once(server, "exit"));
  const [url] = `${await once(server.stdout, "data")}`.match(/http:\/\/localhost:\d+\//);
  const [, relay] = (await (await fetch(url)).text()).match(/<meta name="relay" content="(.*?)">/);
  const client = await mqtt.connectAsync(new URL(relay, url).href.replace("http", "ws"));
  await client.endAsync();
});

test("the example for CMake links the rules, and deals as the page does", () => {
  copyExample("cmake", "CMakeLists.txt");
  copyExample("cpp", "main.cpp");
  symlinkSync(resolve("."), join(folder, "shinkei-suijaku"));
  run("cmake", "-B", "build");
  run("cmake", "--build", "build");
  assert.equal(run("build/example"), `${facesOf("deal=7")[0]}\n`);
});

// Fuzzes the parsers of saves, addresses and races under ASan and UBSan.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { buildNative } from "./lib/builds.js";
import { fail, run } from "./lib/run.js";
import { NEEDS, setUp } from "./lib/set-up.js";

const [seconds = "600"] = process.argv.slice(2);
if (!/^[1-9]\d*$/.test(seconds)) fail("usage: npm run fuzz -- [SECONDS]");

await setUp(...NEEDS.native, "clang", "libclang-rt-dev");
await buildNative("build/fuzz", {
  target: "fuzz-save",
  settings: [
    "-DCMAKE_CXX_COMPILER=clang++",
    "-DSHINKEI_FUZZ=ON",
    "-DSHINKEI_SANITIZE=address,undefined,fuzzer-no-link",
  ],
});
mkdirSync("build/fuzz/corpus", { recursive: true });
for (const name of ["save-v1", "saves-v1-rules", "race-v1"]) {
  const lines = readFileSync(`tests/fixtures/${name}.txt`, "utf8").split(/\n|#race=/);
  for (const [index, line] of lines.entries()) {
    writeFileSync(`build/fuzz/corpus/${name}-${index}`, line);
  }
}
await run("build/fuzz/tests/fuzz-save", [
  "build/fuzz/corpus",
  "-dict=tests/native/fuzz_save.dict",
  "-artifact_prefix=build/fuzz/",
  "-timeout=5",
  `-max_total_time=${seconds}`,
]);

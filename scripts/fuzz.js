// Fuzzes the save parser, and with it the address parser, under ASan and UBSan.
import { cpSync } from "node:fs";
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
cpSync("tests/fixtures/save-v1.txt", "build/fuzz/corpus/sample");
await run("build/fuzz/tests/fuzz-save", [
  "build/fuzz/corpus",
  "-dict=tests/native/fuzz_save.dict",
  "-artifact_prefix=build/fuzz/",
  "-timeout=5",
  `-max_total_time=${seconds}`,
]);

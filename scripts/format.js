import { run } from "./lib/run.js";
import { setUp } from "./lib/set-up.js";
import { cppFiles } from "./lint/cpp.js";

await setUp("npm", "clang-format");
await run("clang-format", ["-i", ...cppFiles()]);
await run("biome", ["check", "--write", "."]);

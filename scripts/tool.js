// Builds and runs one of the programs in cpp/tools.
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { buildNative } from "./lib/builds.js";
import { ROOT } from "./lib/run.js";
import { NEEDS, setUp } from "./lib/set-up.js";

const [tool, ...args] = process.argv.slice(2);
await setUp(...NEEDS.native);
await buildNative("build/native", { target: tool });
const { status } = spawnSync(join(ROOT, "build/native", tool), args, { stdio: "inherit" });
process.exitCode = status ?? 1;

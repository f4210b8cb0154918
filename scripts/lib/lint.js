import { availableParallelism } from "node:os";
import { join } from "node:path";
import { filesIn } from "./files.js";
import { outputOf, run } from "./run.js";

const BINDINGS = join("cpp", "wasm");

export const cppFiles = () => filesIn(["cpp", "tests"], /\.[ch]pp$/);

/** The bindings need Emscripten's headers, which only its own compiler finds unaided. */
function emscriptenFlags() {
  const sysroot = join(outputOf("em-config", ["CACHE"]), "sysroot");
  const includes = ["include/c++/v1", "include/compat"].map(
    (path) => `-isystem${join(sysroot, path)}`,
  );
  return [
    "--target=wasm32-unknown-emscripten",
    `--sysroot=${sysroot}`,
    ...includes,
    "-std=c++20",
    "-Icpp",
  ];
}

/** Needs build/native to have been configured. */
export async function clangTidy() {
  const queue = cppFiles().filter((file) => file.endsWith(".cpp"));
  const work = async () => {
    for (let file = queue.pop(); file; file = queue.pop()) {
      const flags = file.startsWith(BINDINGS)
        ? ["--", ...emscriptenFlags()]
        : ["-p", "build/native"];
      await run("clang-tidy", ["--quiet", file, ...flags], { quiet: true });
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
}

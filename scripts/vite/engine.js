import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";

/** @type {Record<string, () => string>} */
const MODULES = {
  // The page hands the binary in, so the glue's own way to find it must not become a second copy.
  "engine:glue": () =>
    readFileSync("build/wasm/engine.js", "utf8").replaceAll("import.meta.url", "location.href"),
  "engine:wasm": () => {
    const packed = gzipSync(readFileSync("build/wasm/engine.wasm"), { level: 9 });
    return `export default "${packed.toString("base64")}";`;
  },
};

/**
 * Makes Emscripten's output importable, as web/globals.d.ts declares it.
 * @returns {import("vite").Plugin}
 */
export const engineModules = () => ({
  name: "engine-modules",
  resolveId: (id) => (Object.hasOwn(MODULES, id) ? `\0${id}` : null),
  load: (id) => (id.startsWith("\0engine:") ? MODULES[id.slice(1)]() : null),
});

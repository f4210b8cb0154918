// The page's scripts. All are classic ones, which run as soon as the parser reaches them.
import { resolve } from "node:path";
import { build } from "vite";
import { BUILD_TARGET } from "./browsers.js";

/** @import { Rolldown } from "vite" */

/**
 * Bundles a module of web/boot by itself.
 * @param {string} name
 * @param {{ target?: string | string[], define?: Record<string, string> }} [options]
 */
export async function bootScript(name, { target = BUILD_TARGET, define } = {}) {
  const built = await build({
    configFile: false,
    logLevel: "error",
    resolve: { alias: { "engine:glue": resolve("build/wasm/engine.js") } },
    // Without this the glue's own way to find the binary would inline a second copy of it.
    define: { "import.meta.url": "location.href", ...define },
    build: {
      target,
      write: false,
      rolldownOptions: { input: `web/boot/${name}.js`, output: { format: "iife" } },
    },
  });
  return /** @type {Rolldown.RolldownOutput} */ (built).output[0].code;
}

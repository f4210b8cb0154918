// Lets Node import the shell's modules, whose styles are for the bundler, and gives them the engine.
import { setMaxListeners } from "node:events";
import { register } from "node:module";
import { provideEngine } from "../../web/engine/index.js";
import { Engine } from "../wasm/module.js";

const load = (url, context, next) =>
  /\.css(\?|$)/.test(url)
    ? { format: "module", source: 'export default ""', shortCircuit: true }
    : next(url, context);

register(`data:text/javascript,${encodeURIComponent(`export const load = ${load}`)}`);
provideEngine(Engine);

// Some listen to the page as soon as they are loaded.
const page = new EventTarget();
setMaxListeners(0, page);
for (const method of ["addEventListener", "dispatchEvent"])
  globalThis[method] = page[method].bind(page);

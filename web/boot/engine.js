// Starts the engine while the main script is still downloading.
import createModule from "engine:glue";
import { unpackWasm } from "./unpack.js";

/** @param {ArrayBuffer} binary */
async function startEngine(binary) {
  /** @type {WebAssembly.Instance} */
  let instance;
  const { Engine } = await createModule({
    // WebAssembly.instantiate works in the background, and would return behind the main script.
    instantiateWasm(imports, receive) {
      instance = new WebAssembly.Instance(new WebAssembly.Module(binary), imports);
      queueMicrotask(() => receive(instance));
      return {};
    },
  });
  return { Engine, complete: (/** @type {ArrayBuffer} */ _rest) => {} };
}

window.boot.started = unpackWasm(document.currentScript).then(startEngine);

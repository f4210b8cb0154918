// Starts the engine while the main script is still downloading.
import createModule from "engine:glue";
import { attachSecondPart, instantiateFirstPart } from "./engine-parts.js";
import { unpackWasm } from "./unpack.js";

/** @param {ArrayBuffer} binary */
async function startEngine(binary) {
  /** @type {WebAssembly.Instance} */
  let instance;
  const { Engine } = await createModule({
    instantiateWasm(imports, receive) {
      instance = instantiateFirstPart(binary, imports);
      queueMicrotask(() => receive(instance));
      return {};
    },
  });
  // The first call of each function compiles it, which is best done while the network is the wait.
  const engine = new Engine();
  engine.start("", 0);
  return {
    engine,
    view: engine.view(),
    Engine,
    complete: (/** @type {ArrayBuffer} */ rest) => attachSecondPart(rest, instance),
  };
}

window.boot.started = unpackWasm(document.currentScript).then(startEngine);

// Starts the engine while the main script is still downloading.
import createModule from "engine:glue";
import { instantiateHalves } from "./halves.js";
import { unpackFirstHalf, unpackRest } from "./unpack.js";

/** @param {ArrayBuffer} binary */
async function startEngine(binary) {
  const { Engine } = await createModule({
    instantiateWasm(imports, receive) {
      // Without `await`: an instance made in the background would return behind the main script.
      const instance = instantiateHalves(binary, unpackRest, imports);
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
  };
}

window.boot.started = unpackFirstHalf().then(startEngine);

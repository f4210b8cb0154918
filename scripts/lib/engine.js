// The built engine under Node: what `import "shinkei-suijaku"` gives. Its types are web/engine's.
import { readFileSync } from "node:fs";

const built = new URL("../../build/wasm/", import.meta.url);
/** @type {typeof import("engine:glue")} */
const { default: createModule } = await import(`${built}engine.js`);
const binary = readFileSync(new URL("engine.wasm", built));

export const { Engine } = await createModule({
  instantiateWasm: (imports, receive) =>
    WebAssembly.instantiate(binary, imports).then(({ instance }) => receive(instance)),
});

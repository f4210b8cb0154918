import createModule from "engine:glue";
import packed from "engine:wasm";

/** The binary is packed because a host's gzip gains little on base64 of the raw bytes. */
export async function loadEngine() {
  const gzipped = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  const bytes = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const compiled = await WebAssembly.compile(await new Response(bytes).arrayBuffer());
  /** @type {Awaited<ReturnType<typeof createModule>>} */
  const module = await new Promise((resolve, reject) => {
    createModule({
      instantiateWasm: (imports, receive) =>
        WebAssembly.instantiate(compiled, imports).then(receive).catch(reject),
    }).then(resolve, reject);
  });
  return module.Engine;
}

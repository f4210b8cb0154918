import createModule from "engine:glue";

/** @param {string} packed The binary, gzipped first: a host's gzip gains little on raw base64. */
export async function loadEngine(packed) {
  const letters = atob(packed);
  const gzipped = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) gzipped[i] = letters.charCodeAt(i);
  const bytes = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  const compiled = await WebAssembly.compile(await new Response(bytes).arrayBuffer());

  /** @type {Awaited<ReturnType<typeof createModule>>} */
  const { Engine } = await new Promise((resolve, reject) => {
    createModule({
      instantiateWasm: (imports, receive) =>
        WebAssembly.instantiate(compiled, imports).then(receive).catch(reject),
    }).then(resolve, reject);
  });
  return Engine;
}

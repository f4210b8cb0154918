import createModule from "engine:glue";

/** @param {string} packed The binary, gzipped first: a host's gzip gains little on raw base64. */
export async function loadEngine(packed) {
  const letters = atob(packed);
  const gzipped = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) gzipped[i] = letters.charCodeAt(i);
  const bytes = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  const binary = await new Response(bytes).arrayBuffer();
  // WebAssembly.instantiate works in the background, and would return behind the main script.
  const instantiate = async (/** @type {WebAssembly.Imports} */ imports) =>
    new WebAssembly.Instance(new WebAssembly.Module(binary), imports);

  /** @type {Awaited<ReturnType<typeof createModule>>} */
  const { Engine } = await new Promise((resolve, reject) => {
    createModule({
      instantiateWasm: (imports, receive) => instantiate(imports).then(receive).catch(reject),
    }).then(resolve, reject);
  });
  return Engine;
}

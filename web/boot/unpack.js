/**
 * A binary that the page carries gzipped and in base64: a host's gzip gains little on raw base64.
 * @param {HTMLOrSVGScriptElement | null} script
 */
export function unpackWasm(script) {
  const letters = atob(`${script?.dataset.wasm}`);
  const gzipped = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) gzipped[i] = letters.charCodeAt(i);
  const bytes = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes).arrayBuffer();
}

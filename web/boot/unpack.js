/**
 * A binary that the page carries gzipped and in base64: a host's gzip gains little on raw base64.
 * @param {string} base64
 */
export function unpackWasm(base64) {
  const letters = atob(base64);
  const gzipped = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) gzipped[i] = letters.charCodeAt(i);
  const bytes = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes).arrayBuffer();
}

// Starts the two binaries that scripts/lib/split-engine.js makes of the engine.

function notHereYet() {
  throw new Error("This needs the engine's second part, which has not been attached.");
}

/**
 * Without `await`: an instance made in the background would return behind the main script.
 * @param {BufferSource} binary
 * @param {WebAssembly.Imports} imports Emscripten's.
 */
export function instantiateFirstPart(binary, imports) {
  const placeholder = new Proxy({}, { get: () => notHereYet });
  return new WebAssembly.Instance(new WebAssembly.Module(binary), { ...imports, placeholder });
}

/**
 * Puts the second part's functions in the first's table, in place of the placeholders.
 * @param {BufferSource} binary
 * @param {WebAssembly.Instance} firstPart
 */
export async function attachSecondPart(binary, firstPart) {
  await WebAssembly.instantiate(binary, { primary: firstPart.exports });
}

// The engine's halves, from the page's text. A host's gzip gains little on the base64 of a binary.

/** It is gzipped, and then in base64. */
export function unpackFirstHalf() {
  const letters = atob(`${document.getElementById("wasm")?.textContent}`);
  const gzipped = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; i++) gzipped[i] = letters.charCodeAt(i);
  const bytes = new Response(gzipped).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(bytes).arrayBuffer();
}

/** It is read in the middle of a call, which cannot wait for a stream, and so is in hexadecimal. */
export function unpackRest() {
  const element = document.getElementById("wasm-rest");
  // An element is whole once another follows it.
  if (!element?.nextElementSibling)
    throw new Error("The page did not finish loading.", { cause: "cut off" });
  const digits = `${element.textContent}`;
  /** @param {number} at */
  function digit(at) {
    const code = digits.charCodeAt(at);
    return code - (code < 97 ? 48 : 87);
  }
  const bytes = new Uint8Array(digits.length / 2);
  for (let i = 0; i < bytes.length; i++) bytes[i] = 16 * digit(2 * i) + digit(2 * i + 1);
  return bytes;
}

/**
 * Makes the engine from its first half. Until a call needs the rest, that has a stand-in for each of its
 * functions in the engine's table, named for its place there.
 * @param {BufferSource} first
 * @param {() => BufferSource} readRest
 * @param {WebAssembly.Imports} imports Emscripten's.
 */
export function instantiateHalves(first, readRest, imports) {
  /** @type {(place: number) => (...args: unknown[]) => unknown} */
  const standIn =
    (place) =>
    (...args) => {
      const { exports } = instance;
      // This puts all its functions in their places.
      new WebAssembly.Instance(new WebAssembly.Module(readRest()), { first: exports });
      const table = Object.values(exports).find((one) => one instanceof WebAssembly.Table);
      return table?.get(place)(...args);
    };
  const rest = new Proxy({}, { get: (_, place) => standIn(Number(place)) });
  const instance = new WebAssembly.Instance(new WebAssembly.Module(first), { ...imports, rest });
  return instance;
}

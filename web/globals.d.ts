interface Window {
  /** Set by early.js: shows the whole page, and replays what was pressed before the game was up. */
  handOver(): void;
}

/** Emscripten's output. */
declare module "engine:glue" {
  export default function createModule(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): object;
  }): Promise<{ Engine: typeof import("./engine/engine.js").Engine }>;
}

/** The WebAssembly binary, gzipped and then in base64. */
declare module "engine:wasm" {
  const packed: string;
  export default packed;
}

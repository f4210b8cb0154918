interface Window {
  /** What the two scripts in this folder leave for each other and for main.js. */
  boot: {
    /** Buttons pressed before the game was up. */
    pressed: HTMLElement[];
    onPress?(): void;
    /** Shows the whole page, and presses those buttons again. */
    handOver(): void;
    started?: Promise<{
      engine: import("../engine.js").Engine;
      check: typeof import("../engine.js").Engine.check;
      /** The number of this visit's first fresh deal. */
      deal: number;
    }>;
  };
}

/** Emscripten's JavaScript. */
declare module "engine:glue" {
  export default function createModule(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): object;
  }): Promise<{ Engine: typeof import("../engine.js").Engine }>;
}

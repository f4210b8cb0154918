interface Window {
  guard: { fail(): void; dismiss(): void };
  /** What the page's scripts leave for each other. */
  boot: {
    address: import("../platform/address.js").Address;
    language: import("../words/language.js").Language;
    /** Shows the whole page, and presses again the buttons pressed before the game was up. */
    handOver(): void;
    started: Promise<{
      Engine: typeof import("../engine/engine.js").Engine;
      /** The page's own, with a stand-in for the first game. */
      engine: import("../engine/engine.js").Engine;
      view: import("../engine/engine.js").View;
    }>;
    /** Whether the main script has run. */
    arrived?: boolean;
  };
}

/** The parameters that can change the game, which the build takes from the engine's table. */
declare const OPTION_NAMES: string[];

/** Emscripten's JavaScript. */
declare module "engine:glue" {
  export default function createModule(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): object;
  }): Promise<{ Engine: typeof import("../engine/engine.js").Engine }>;
}

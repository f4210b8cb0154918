interface Window {
  /** It fires "downloadstop" at the window when `isDownloading` turns false. */
  guard: { isDownloading(): boolean; dismiss(): void };
  /** The bundler's chunks. */
  parts: { define(number: number, part: Part): void; run(number: number): object };
  /** What the page's scripts leave for each other. */
  boot: {
    address: import("../platform/address.js").Address;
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

/** A CommonJS module, with the parameters that scripts/page/linking.js gives it. */
type Part = (...given: unknown[]) => void;

/** The licences of others' code in the page. A text's paragraphs are parted by blank lines. */
declare module "virtual:notices" {
  const notices: { name: string; version: string; license: string; text: string }[];
  export default notices;
}

/** The files of this release, for its service worker. */
declare const FILE_HASHES: Record<string, string>;

// TypeScript's library for workers cannot be used beside the DOM's.
interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
}

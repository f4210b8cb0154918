/** What probes.js and lib/player.js add to a page. */
interface Window {
  boardPainted: Promise<number>;
  facePainted: Promise<number>;
  seen: { picks: number[]; shift: number; longTasks: { startTime: number; duration: number }[] };
  wasmMemory: WebAssembly.Memory;
  skipWait(): void;
  createPlayer: typeof import("../lib/player.js").createPlayer;
  nextPick(): HTMLElement | undefined;
}

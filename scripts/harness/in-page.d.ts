/** What fake-clock.js, player.js and bench/probes.js add to a page. */
interface Window {
  boardPainted: Promise<number>;
  facePainted: Promise<number>;
  seen: { picks: number[]; shift: number };
  messageTimes: number[];
  wasmMemory: WebAssembly.Memory;
  passTime(ms: number): void;
  createPlayer: typeof import("./player.js").createPlayer;
  nextPick(): HTMLElement | undefined;
}

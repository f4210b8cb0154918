/** What fake-clock.js, player.js and bench/probes.js add to a page. */
interface Window {
  paintedWhen(isTrue: () => unknown): Promise<number>;
  boardDrawn: Promise<number>;
  boardPainted: Promise<number>;
  facesPainted: Promise<number>;
  outcomePainted: Promise<number>;
  nextPaint(): Promise<number>;
  paintedWith(selector: string): Promise<number>;
  longTasks: number[];
  seen: { picks: number[]; liftedAt: number; shift: number };
  messageTimes: number[];
  wasmMemory: WebAssembly.Memory;
  passTime(ms: number): void;
  createPlayer: typeof import("./player.js").createPlayer;
  nextPick(): HTMLElement | undefined;
}

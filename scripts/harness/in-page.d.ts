/** What player.js and bench/probes.js add to a page. */
interface Window {
  paintedWhen(isTrue: () => unknown): Promise<number>;
  askForTaps(paintedAt: number, targets: Element[]): void;
  firstTurn(paintedAt: number): Promise<number>;
  boardDrawn: Promise<number>;
  boardPainted: Promise<number>;
  facesPainted: Promise<number>;
  outcomePainted: Promise<number>;
  nextPaint(): Promise<number>;
  paintedWith(selector: string): Promise<number>;
  workDone: Promise<{ ms: number; steps: number; said: string }>;
  longTasks: number[];
  seen: { picks: number[]; liftedAt: number; shift: number };
  messageTimes: number[];
  wasmMemory: WebAssembly.Memory;
  createPlayer: typeof import("./player.js").createPlayer;
  nextPick(): HTMLElement | undefined;
}

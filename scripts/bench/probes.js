// Instruments that run inside the page. Each is sent as source text, so each stands alone.

/** Notes when the board was painted, picks a card at once, and notes when its face was painted. */
export function watchLoad() {
  /** @param {() => unknown} isTrue @returns {Promise<number>} */
  const paintedWhen = (isTrue) =>
    new Promise((resolve) => {
      const frame = () => {
        if (!isTrue()) return void requestAnimationFrame(frame);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      };
      requestAnimationFrame(frame);
    });
  const cards = () => document.querySelectorAll(/** @type {"button"} */ ("[data-card]"));
  /** @type {Promise<number>} */
  const firstPaint = new Promise((resolve) => {
    new PerformanceObserver((list) => {
      for (const entry of list.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
    }).observe({ type: "paint" });
  });
  let partialFrames = 0;
  const drawn = paintedWhen(() => {
    if (cards().length < 54) partialFrames++;
    return cards().length === 54;
  });
  // The browser's own figure is exact, but is the board's only if no frame came before it.
  window.boardPainted = Promise.all([firstPaint, drawn]).then(([first, whole]) =>
    partialFrames === 0 ? first : Math.max(first, whole),
  );
  window.facePainted = drawn.then(() => {
    const [card] = cards();
    card.click();
    return paintedWhen(() => card.dataset.face);
  });
}

/** Notes each pick's time to the next paint, and every layout shift. */
export function watchPlay() {
  /** @type {Window["seen"]} */
  const seen = { picks: [], shift: 0 };
  window.seen = seen;
  const now = performance.now.bind(performance);
  addEventListener("click", (event) => {
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => seen.picks.push(now() - event.timeStamp);
      port2.postMessage(null);
    });
  });
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) seen.shift += entry.toJSON().value;
  }).observe({ type: "layout-shift" });
}

/** Times each message handler, which is where the solver's slices run. */
export function watchMessages() {
  window.messageTimes = [];
  Object.defineProperty(MessagePort.prototype, "onmessage", {
    set(handler) {
      this.addEventListener("message", () => {
        const start = performance.now();
        handler();
        window.messageTimes.push(performance.now() - start);
      });
      this.start();
    },
  });
}

/** Makes the game's waits shorter, so that a whole game takes seconds. @param {number} factor */
export function hurry(factor) {
  const [now, wait] = [performance.now.bind(performance), setTimeout];
  performance.now = () => now() * factor;
  Object.assign(window, {
    setTimeout: (/** @type {() => void} */ call, ms = 0) => wait(call, Math.ceil(ms / factor)),
  });
}

export function exposeMemory() {
  WebAssembly.Instance = class extends WebAssembly.Instance {
    /** @param {WebAssembly.Module} module @param {WebAssembly.Imports} [imports] */
    constructor(module, imports) {
      super(module, imports);
      for (const exported of Object.values(this.exports)) {
        if (exported instanceof WebAssembly.Memory) window.wasmMemory = exported;
      }
    }
  };
}

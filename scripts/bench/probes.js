// Instruments that run inside the page. Each is sent as source text, so each stands alone.

/** `paintedWith` gives the time of the first paint that holds a selector. It waits without polling. */
export function watchPaints() {
  const now = performance.now.bind(performance);
  window.nextPaint = () =>
    new Promise((resolve) => {
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.addEventListener("message", () => resolve(now()));
        port1.start();
        port2.postMessage(null);
      });
    });
  window.paintedWith = (selector) =>
    new Promise((resolve, reject) => {
      const look = () => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        resolve(window.nextPaint());
      };
      const observer = new MutationObserver(look);
      observer.observe(document, { subtree: true, childList: true, attributes: true });
      AbortSignal.timeout(120_000).onabort = () => reject(new Error(`No ${selector} came.`));
      look();
    });
}

/** Notes when all 54 cards were painted. `paintedWhen` looks in each frame, which is cheaper during a load than observing. */
export function watchBoard() {
  window.paintedWhen = (isTrue) =>
    new Promise((resolve, reject) => {
      AbortSignal.timeout(60_000).onabort = () => reject(new Error(`It never held that ${isTrue}`));
      const frame = () => {
        if (!isTrue()) return void requestAnimationFrame(frame);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now());
        port2.postMessage(null);
      };
      requestAnimationFrame(frame);
    });
  if (location.search) return;
  /** @type {Promise<number>} */
  const firstPaint = new Promise((resolve) => {
    new PerformanceObserver((list) => {
      for (const entry of list.getEntriesByName("first-contentful-paint")) resolve(entry.startTime);
    }).observe({ type: "paint" });
  });
  let partialFrames = 0;
  window.boardDrawn = window.paintedWhen(() => {
    const isWhole = document.querySelectorAll("[data-card]").length === 54;
    if (!isWhole) partialFrames++;
    return isWhole;
  });
  // The browser's own figure is exact, but is the board's only if no frame came before it.
  window.boardPainted = Promise.all([firstPaint, window.boardDrawn]).then(([first, whole]) =>
    partialFrames === 0 ? first : Math.max(first, whole),
  );
}

/** After `watchBoard`, in the plain duel: picks two cards at once, and notes when both show. */
export function pickAtOnce() {
  if (location.search) return;
  window.facesPainted = window.boardDrawn.then(() => {
    const [one, other] = document.querySelectorAll(/** @type {"button"} */ ("[data-card]"));
    for (const card of [one, other]) card.click();
    return window.paintedWhen(() => one.dataset.face && other.dataset.face);
  });
}

/** After `watchBoard`. `askForTaps` logs when and where to tap, and `firstTurn` gives when a second tap shows. */
export function watchTaps() {
  window.askForTaps = (painted, targets) => {
    const points = targets.map((target) => {
      const { x, y, width, height } = target.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    console.debug(JSON.stringify({ paintedAt: performance.timeOrigin + painted, points }));
  };
  window.firstTurn = async (painted) => {
    const [one, other] = document.querySelectorAll(/** @type {"button"} */ ("[data-card]"));
    window.askForTaps(painted, [one, other]);
    await new Promise((lifted) => other.addEventListener("pointerup", lifted));
    // On the baseline, whose cards have no state, a tap only moves the focus.
    return window.paintedWhen(() =>
      one.dataset.state ? one.dataset.face && other.dataset.face : other.matches(":focus"),
    );
  };
}

/** After `watchTaps`: the first turn of the game that opens. */
export function playAtOnce() {
  window.facesPainted = window.boardPainted.then(window.firstTurn);
}

/** After `watchTaps`: the way to the computer, and the first turn of its game. */
export function playTheComputer() {
  window.facesPainted = window.boardPainted.then(async (painted) => {
    window.askForTaps(painted, [...document.querySelectorAll("[data-dojo-play]")]);
    const isDealt = () => document.querySelectorAll("[data-card]").length < 54;
    return window.firstTurn(await window.paintedWhen(isDealt));
  });
}

/** After `watchBoard`, for a link: picks a card as soon as its game is on show, and notes when that shows. */
export function watchLink() {
  const card = () => document.querySelector(/** @type {"button"} */ (".arranged [data-card]"));
  window.facesPainted = window
    .paintedWhen(() => card()?.checkVisibility({ visibilityProperty: true }))
    .then(() => {
      card()?.click();
      return window.paintedWhen(() => card()?.dataset.face);
    });
}

/** Notes each tap's time from the finger lifting to the paint after its click, and every layout shift. */
export function watchPlay() {
  /** @type {Window["seen"]} */
  const seen = { picks: [], liftedAt: 0, shift: 0 };
  window.seen = seen;
  const first = { capture: true };
  addEventListener(
    "pointerup",
    ({ timeStamp }) => {
      seen.liftedAt = timeStamp;
      const time = async () => seen.picks.push((await window.nextPaint()) - timeStamp);
      addEventListener("click", time, { ...first, once: true });
    },
    first,
  );
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) seen.shift += entry.toJSON().value;
  }).observe({ type: "layout-shift" });
}

/** Times the next work that shows a progress bar, from its click or its file until the bar has gone. */
export function watchProgress() {
  const bar = () => document.querySelector("progress");
  /** @type {Promise<number>} */
  const begun = new Promise((resolve) => {
    for (const type of ["click", "change"])
      addEventListener(type, () => resolve(performance.now()), { capture: true });
  });
  window.workDone = begun.then(async (start) => {
    const shares = new Set();
    for (await window.nextPaint(); bar(); await window.nextPaint()) shares.add(bar()?.value);
    const said = `${document.querySelector(".message")?.textContent}`;
    return { ms: performance.now() - start, steps: shares.size, said };
  });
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

/** Notes every task of over 50 ms from now on, whatever it does. */
export function watchLongTasks() {
  window.longTasks = [];
  new PerformanceObserver((list) => {
    window.longTasks.push(...list.getEntries().map(({ duration }) => duration));
  }).observe({ type: "longtask" });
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

/**
 * Stops a page's clock, which `window.passTime` then moves. It is sent to the browser as source
 * text, so it refers to nothing outside itself.
 */
export function fakeClock() {
  let now = Math.ceil(performance.now());
  let lastId = 0;
  /** @type {Map<number, { due: number, call: () => void }>} */
  const timers = new Map();
  performance.now = () => now;
  Object.assign(window, {
    setTimeout(/** @type {() => void} */ call, ms = 0) {
      timers.set(++lastId, { due: now + ms, call });
      return lastId;
    },
    clearTimeout: (/** @type {number} */ id) => timers.delete(id),
    pendingTimers: () => timers.size,
    passTime(/** @type {number} */ ms) {
      const end = now + ms;
      // A Map's iterator also visits the timers that these calls set.
      for (const [id, { due, call }] of timers) {
        if (due > end) continue;
        timers.delete(id);
        now = due;
        call();
      }
      now = end;
    },
  });
}

/**
 * Stops a page's clock, which `window.passTime` then moves. It is sent to the browser as source
 * text, so it refers to nothing outside itself.
 */
export function fakeClock() {
  let now = Math.ceil(performance.now());
  let lastId = 0;
  /** @type {Map<number, { due: number, call: () => void }>} */
  const timers = new Map();
  const soonest = () => [...timers].sort(([, one], [, other]) => one.due - other.due).at(0);
  performance.now = () => now;
  Object.assign(window, {
    setTimeout(/** @type {() => void} */ call, ms = 0) {
      timers.set(++lastId, { due: now + ms, call });
      return lastId;
    },
    clearTimeout: (/** @type {number} */ id) => timers.delete(id),
    pendingTimers: () => timers.size,
    untilTimer: () => (soonest()?.[1].due ?? Infinity) - now,
    passTime(/** @type {number} */ ms) {
      const end = now + ms;
      for (let next = soonest(); next && next[1].due <= end; next = soonest()) {
        const [id, { due, call }] = next;
        timers.delete(id);
        now = due;
        call();
      }
      now = end;
    },
  });
}

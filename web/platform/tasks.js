// Ways to let the browser paint and hear taps between pieces of work.

/** Ends the task at hand. A message, unlike a timeout, is not slowed down. */
export const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", resolve, { once: true });
    port1.start();
    port2.postMessage(null);
  });

/** For work that should not hold up what has just been drawn. @param {() => unknown} work */
export const afterPaint = (work) => requestAnimationFrame(() => nextTask().then(work));

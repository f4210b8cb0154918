const CHECK_MS = 100;
/** Ten seconds, counted in checks and not by the clock, so that sleep is not taken for silence. */
const MOST_CHECKS = 100;

/**
 * Rejects once work has shown no sign of life for too long, as a browser's storage sometimes does.
 * @template T
 * @param {(stir: () => void) => Promise<T>} work Long work stirs as it goes.
 * @returns {Promise<T>}
 */
export function patiently(work) {
  return new Promise((resolve, reject) => {
    let checks = 0;
    const watch = setInterval(() => {
      if (++checks < MOST_CHECKS) return;
      clearInterval(watch);
      reject(new Error("Storage does not answer."));
    }, CHECK_MS);
    work(() => (checks = 0))
      .then(resolve, reject)
      .finally(() => clearInterval(watch));
  });
}

// What has to happen before the database is used: bringing in what was stored some other way.

/** @type {() => Promise<unknown>} */
let prepare = async () => {};
/** @type {Promise<unknown> | undefined} */
let preparation;

/** @param {typeof prepare} work */
export function prepareWith(work) {
  [prepare, preparation] = [work, undefined];
}

/** If it rejects, the next use tries again. */
export function ready() {
  preparation ??= prepare().catch((error) => {
    preparation = undefined;
    throw error.cause ? error : new Error(`Storage failed: ${error}`, { cause: "storage" });
  });
  return preparation;
}

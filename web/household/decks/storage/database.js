import { database } from "../../../platform/database.js";

/**
 * @template T
 * @param {(opened: import("idb").IDBPDatabase) => Promise<T>} use
 * @returns {Promise<T | undefined>} Undefined if storage is blocked or full.
 */
export const withDatabase = (use) =>
  database()
    .then(use)
    .catch(() => undefined);

// A browser's storage, clock and events, which a test may change or break at any moment.
import "fake-indexeddb/auto";

export const PREFIX = "shinkei-suijaku:";
export const DAY_MS = 86_400_000;

export const browser = {
  now: 0,
  localStorageIsFull: false,
  /** How many more rows the database takes. */
  databaseRoom: Infinity,
  /** Counts down with each request to the database, and the one that brings it to zero fails. */
  failsAt: Infinity,
  /** How many rows have been read or written. */
  rows: 0,
  random: 0,
};

const quotaError = () => new DOMException("", "QuotaExceededError");

export class FakeStorage {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, text) {
    if (browser.localStorageIsFull) throw quotaError();
    this[key] = text;
  }
  removeItem(key) {
    delete this[key];
  }
}

globalThis.localStorage = new FakeStorage();
Date.now = () => browser.now;
crypto.getRandomValues = (values) => {
  for (const index of values.keys()) values[index] = Math.imul(++browser.random, 2654435761) >>> 8;
  return values;
};

/** `persisted` is a page that is kept for Back. */
export const leavePage = (persisted = false) =>
  dispatchEvent(Object.assign(new Event("pagehide"), { persisted }));

function watch(prototype, method) {
  const real = prototype[method];
  prototype[method] = function (...given) {
    if (method === "put" && browser.databaseRoom-- <= 0) throw quotaError();
    if (--browser.failsAt === 0) throw new DOMException("", "UnknownError");
    const request = real.apply(this, given);
    request.addEventListener("success", ({ target: { result } }) => {
      browser.rows += method === "getAll" ? result.length : 1;
    });
    return request;
  };
}

for (const method of ["put", "delete", "get", "getAll"]) watch(IDBObjectStore.prototype, method);
watch(IDBIndex.prototype, "getAll");

import { connect, transact } from "./database.js";
import { listen, tell } from "./news.js";
import { ready } from "./readiness.js";
import { latestFirst } from "./rows.js";
import { enqueue, noteSeen, waitingFor } from "./writes.js";

/** @import { Rows } from "./database.js" */
/** @import { Change, Declaration, Row } from "./store.js" */

/**
 * Records in the database. A read gives what is stored with this tab's changes made, or it rejects:
 * it never passes a failure off as nothing. A change never rejects. It resolves to whether it is
 * stored yet, and until it is, it holds for this visit and is tried again.
 * @template T
 */
export class Collection {
  /** @param {Declaration<T>} declaration */
  constructor(declaration) {
    this.declaration = declaration;
  }

  /** @param {string} key @returns {Promise<T | undefined>} */
  async get(key) {
    const found = await this.#read(async (rows) => {
      const row = await rows.get(this.declaration, key);
      noteSeen(this.declaration, key, row);
      return new Map(row && [[key, row]]);
    });
    return found.get(key)?.value;
  }

  /** Those whose keys start so. The one changed last comes first. @returns {Promise<T[]>} */
  async all(start = "") {
    return latestFirst((await this.rows(start)).values());
  }

  /** @returns {Promise<Map<string, Row<T>>>} */
  async rows(start = "") {
    const found = await this.#read((rows) => rows.all(this.declaration, start));
    return new Map([...found].filter(([key]) => key.startsWith(start)));
  }

  /**
   * The first of those that have a text in their index which starts so, in the order of that text.
   * @param {string} start
   * @param {number} [most]
   * @returns {Promise<T[]>}
   */
  async lookUp(start, most) {
    const found = await this.#read((rows) => rows.lookUp(this.declaration, start, most));
    return [...found.values()]
      .flatMap(({ value }) => {
        const text = this.declaration.indexOf?.(value).find((one) => one.startsWith(start));
        return text === undefined ? [] : { text, value };
      })
      .sort((one, other) => (one.text < other.text ? -1 : 1))
      .slice(0, most)
      .map(({ value }) => value);
  }

  /** How many are stored, without reading them. */
  async count() {
    if (!connect()) return 0;
    await ready();
    return transact("readonly", (rows) => rows.count(this.declaration));
  }

  /**
   * @param {string} key
   * @param {Change<T>} change Made to what is stored then.
   */
  update = (key, change) => this.#change(key, change, false);

  /** In place of whatever has its key. @param {T} value */
  put = (value) => this.#change(this.declaration.keyOf(value), () => value, true);

  /** Merges it with whatever has its key. @param {T} value */
  add(value) {
    const { keyOf, merge } = this.declaration;
    return this.update(keyOf(value), (stored) => (stored && merge ? merge(stored, value) : value));
  }

  /** @param {string} key */
  remove = (key) => this.#change(key, () => undefined, true);

  /** Returns what stops it. @param {import("./news.js").Listener} listener */
  onChange = (listener) => listen(this.declaration.name, listener);

  /** @type {(key: string, change: Change<T>, isWhole: boolean) => Promise<boolean>} */
  #change(key, change, isWhole) {
    const stored = enqueue(this.declaration, key, change, isWhole);
    tell([this.declaration.name]);
    return stored;
  }

  /**
   * Gives those rows, and any other that has a change waiting.
   * @param {(rows: Rows) => Promise<Map<string, Row>>} fetch
   */
  async #read(fetch) {
    const { declaration } = this;
    /** @type {Map<string, Row>} */
    let found = new Map();
    if (connect()) {
      await Promise.all([ready(), ...waitingFor(declaration).map((write) => write.store())]);
      found = await transact("readonly", async (rows) => {
        const fetched = await fetch(rows);
        for (const { key } of waitingFor(declaration)) {
          const row = await rows.get(declaration, key);
          if (row) fetched.set(key, row);
        }
        return fetched;
      });
    }
    for (const [key, row] of found) noteSeen(declaration, key, row);
    return withWaiting(declaration, found);
  }
}

/**
 * @param {Declaration<any>} declaration
 * @param {Map<string, Row>} stored
 */
export function withWaiting(declaration, stored) {
  const rows = new Map(stored);
  for (const write of waitingFor(declaration)) {
    const row = write.appliedTo(stored.get(write.key));
    if (row) rows.set(write.key, row);
    else rows.delete(write.key);
  }
  return rows;
}

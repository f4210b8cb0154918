import * as store from "../../platform/store.js";
import { listen, tell } from "./news.js";
import { isRow, latestFirst, stampAfter } from "./rows.js";

/** @import { Change, Declaration, Local, Row } from "./store.js" */

/**
 * Small records that the table needs at once, or that must outlast a tab closed this instant. They
 * are in localStorage, each under a key of its own.
 * @template T
 * @implements {Local}
 */
export class LocalCollection {
  #prefix;
  /** The last change made here. */
  #last = { key: "", changed: 0 };

  /** @param {Declaration<T>} declaration */
  constructor(declaration) {
    this.declaration = declaration;
    this.#prefix = `${declaration.name}:`;
  }

  /** @param {string} key @returns {T | undefined} */
  get = (key) => this.#valid(store.read(this.#prefix + key))?.value;

  /** The one changed last comes first. @returns {T[]} */
  all = () => latestFirst(this.rows().values());

  /** Of what is there and cannot be read. */
  damagedKeys = () => this.#keys().filter((key) => this.get(key) === undefined);

  isEmpty = () => this.#keys().length === 0;

  /**
   * Returns whether it is stored yet. If not, it holds for this visit and is tried again.
   * @param {string} key
   * @param {Change<T>} change
   */
  update(key, change) {
    const changed = this.#stampFor(key);
    const isStored = store.update(this.#prefix + key, (stored) => {
      const before = this.#valid(stored)?.value;
      const value = change(before);
      if (value === before) return stored;
      return value === undefined ? undefined : { value, changed };
    });
    tell([this.declaration.name]);
    return isStored;
  }

  /**
   * Changes some fields of a record that is there, and leaves it its place in the order.
   * @param {string} key
   * @param {(stored: T) => Partial<T>} fields
   */
  amend(key, fields) {
    store.update(this.#prefix + key, (stored) => {
      const row = this.#valid(stored);
      return row ? { ...row, value: { ...row.value, ...fields(row.value) } } : stored;
    });
    tell([this.declaration.name]);
  }

  /** @param {T} value */
  put(value) {
    const key = this.declaration.keyOf(value);
    return this.#write(key, { value, changed: this.#stampFor(key) });
  }

  /** @param {string} key */
  remove = (key) => this.#write(key, undefined);

  /** Returns what stops it. @param {import("./news.js").Listener} listener */
  onChange = (listener) => listen(this.declaration.name, listener);

  rows() {
    /** @type {Map<string, Row<T>>} */
    const rows = new Map();
    for (const key of this.#keys()) {
      const row = this.#valid(store.read(this.#prefix + key));
      if (row) rows.set(key, row);
    }
    return rows;
  }

  /** @type {Local["stored"]} */
  stored = (key, row) => [this.#prefix + key, row];

  #keys = () => store.keysStartingWith(this.#prefix).map((key) => key.slice(this.#prefix.length));

  /** @param {unknown} row @returns {Row<T> | undefined} */
  #valid = (row) => (isRow(this.declaration, row) ? row : undefined);

  /** @param {string} key @param {Row<T> | undefined} row */
  #write(key, row) {
    const isStored = store.write(this.#prefix + key, row);
    tell([this.declaration.name]);
    return isStored;
  }

  /** After every other record's, so that their order outlasts a wrong clock. @param {string} key */
  #stampFor(key) {
    // Every pick saves its game, and should not wait for all the others to be read.
    const rivals = key === this.#last.key ? [this.#last] : [...this.rows().values()];
    this.#last = { key, changed: stampAfter(Math.max(0, ...rivals.map(({ changed }) => changed))) };
    return this.#last.changed;
  }
}

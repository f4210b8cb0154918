// Changes on their way to the database. Each waits here until it has committed, and shows in every read.
import { newId } from "../../platform/ids.js";
import { retry as retryLocal } from "../../platform/store.js";
import { askToPersist, transact } from "./database.js";
import { noteTry } from "./health.js";
import * as journal from "./journal.js";
import { tellOtherTabs } from "./news.js";
import { ready } from "./readiness.js";
import { stampAfter } from "./rows.js";

/** @import { Change, Declaration, Row } from "./store.js" */

/** @type {Map<string, Write>} */
const waiting = new Map();

/** What this tab last saw of each row, or null where it saw none. @type {Map<string, Row | null>} */
const seen = new Map();

/** @param {Declaration<any>} declaration @param {string} key */
const pathOf = ({ name }, key) => `${name}/${key}`;

/**
 * @param {Declaration<any>} declaration
 * @param {string} key
 * @param {Row | undefined} row
 */
export const noteSeen = (declaration, key, row) => seen.set(pathOf(declaration, key), row ?? null);

/** The changes that wait for one key, in order. */
class Write {
  /** @type {{ id: string, change: Change<any>, isWhole: boolean }[]} */
  changes = [];
  /** The last change that its copy in the journal holds. @type {string | undefined} */
  #journalled;
  #note = newId();
  /** @type {Promise<boolean> | undefined} */
  #trying;

  /** @param {Declaration<any>} declaration @param {string} key */
  constructor(declaration, key) {
    this.declaration = declaration;
    this.key = key;
  }

  /** @param {Row | undefined} stored @returns {Row | undefined} */
  appliedTo(stored) {
    const changes = this.#after(stored?.madeBy);
    const value = changes.reduce((last, { change }) => change(last), stored?.value);
    if (value === stored?.value) return stored;
    const madeBy = changes.at(-1)?.id;
    return value === undefined
      ? undefined
      : { value, changed: stampAfter(stored?.changed), madeBy };
  }

  /** Resolves to whether all its changes are stored. */
  store() {
    this.#trying ??= this.#try().finally(() => (this.#trying = undefined));
    return this.#trying;
  }

  /** Leaves what this tab expects the row to become, for whichever tab comes next. */
  journal() {
    const before = seen.get(pathOf(this.declaration, this.key));
    const row = this.appliedTo(before ?? undefined);
    const isInformed = before !== undefined || this.changes.some(({ isWhole }) => isWhole);
    if (!row && !isInformed) return;
    // A guess made without a look at the row must not pass for a later version of it.
    const guess = row && (isInformed ? row : { ...row, changed: 0 });
    const entry = {
      name: this.declaration.name,
      key: this.key,
      row: guess,
      basis: before?.changed,
    };
    if (journal.keep(this.#note, entry)) this.#journalled = this.changes.at(-1)?.id;
  }

  end() {
    this.changes = [];
    waiting.delete(pathOf(this.declaration, this.key));
    if (this.#journalled) journal.drop(this.#note);
    noteTry(this, false);
  }

  /** @param {string | undefined} id */
  #after = (id) => this.changes.slice(this.changes.findIndex((change) => change.id === id) + 1);

  async #try() {
    try {
      await ready();
      while (this.changes.length > 0) await this.#commit();
    } catch {
      if (this.changes.length === 0) return true;
      this.journal();
      noteTry(this, true);
      return false;
    }
    if (waiting.get(pathOf(this.declaration, this.key)) === this) this.end();
    tellOtherTabs([this.declaration.name]);
    if (this.declaration.worth) askToPersist();
    return true;
  }

  async #commit() {
    const { declaration, key } = this;
    const { row, last } = await transact("readwrite", async (rows) => {
      const stored = await rows.get(declaration, key);
      const wasTakenOver = this.#journalled && !journal.has(this.#note);
      if (wasTakenOver)
        [this.changes, this.#journalled] = [this.#after(this.#journalled), undefined];
      const made = { row: this.appliedTo(stored), last: this.changes.at(-1)?.id };
      if (made.row !== stored) await rows.put(declaration, key, made.row);
      return made;
    });
    this.changes = this.#after(last);
    noteSeen(declaration, key, row);
  }
}

/** @param {Declaration<any>} declaration */
export const waitingFor = (declaration) =>
  [...waiting.values()].filter((write) => write.declaration === declaration);

/**
 * Resolves to whether it is stored yet.
 * @param {Declaration<any>} declaration
 * @param {string} key
 * @param {Change<any>} change
 * @param {boolean} [isWhole] Its result does not depend on what is stored.
 */
export function enqueue(declaration, key, change, isWhole = false) {
  const write = waiting.get(pathOf(declaration, key)) ?? new Write(declaration, key);
  waiting.set(pathOf(declaration, key), write);
  write.changes.push({ id: newId(), change, isWhole });
  if (globalThis.document?.hidden) write.journal();
  return write.store();
}

/** Tries again whatever waits. Resolves to whether all is stored. */
export async function flush() {
  const tries = [retryLocal(), ...[...waiting.values()].map((write) => write.store())];
  return (await Promise.all(tries)).every(Boolean);
}

/** For when everything has been erased. */
export function dropAll() {
  for (const write of waiting.values()) write.end();
  seen.clear();
}

function journalAll() {
  for (const write of waiting.values()) write.journal();
}

globalThis.addEventListener?.("pagehide", journalAll);
// A phone may end a hidden page with no further word.
globalThis.addEventListener?.("visibilitychange", () => document.hidden && journalAll());

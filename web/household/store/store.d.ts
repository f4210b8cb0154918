// How a kind of stored thing is declared. docs/storage.md says how the store uses it.

/** Gives the id that a person has from now on, or null for one who is removed. Any other id stays. */
export type HeirOf = (id: string) => string | null;

/** Its records are JSON, and are never changed in place. */
export interface Declaration<T> {
  /** Letters and hyphens. It is stored, so it never changes. */
  name: string;
  keyOf(record: T): string;
  /** What fails this is not read, and makes a backup a damaged one. */
  isValid(record: unknown): boolean;
  /** Of two copies with one key. Merging again changes nothing. Without it the newer stands. */
  merge?(older: T, newer: T): T;
  /** A restore adds only those that this device lacks. */
  isDevicesOwn?: boolean;
  /** The record after people are merged or removed. Undefined drops it. Without it, it names nobody. */
  withPeople?(record: T, heirOf: HeirOf): T | undefined;
  /** The lineage of the deck that it is deleted with. */
  deckOf?(record: T): string | undefined;
  /** What is left of a record that outlives a deck. */
  withoutDeck?(record: T, lineage: string): T;
  /** Since it last changed. */
  keptForDays?: number | ((record: T) => number);
  /** Those that need not be kept, of all, the one changed last first. Asked about once a day. */
  surplus?(records: T[]): T[] | Promise<T[]>;
  /** Without it, all are. */
  isBackedUp?(record: T): boolean;
  /** The backup says so before it is saved. */
  holdsPupilNames?(record: T): boolean;
  /** How much losing one record would hurt, where a game's result is 1. It brings a reminder to back up. */
  worth?: number;
  /** Only in the database: the texts by which `lookUp` finds and sorts it. */
  indexOf?(record: T): string[];
}

// biome-ignore lint/suspicious/noExplicitAny: what goes through every collection knows no record's type
type AnyRecord = any;

export interface Row<T = AnyRecord> {
  value: T;
  /** A time, but always after that of the row which it replaced, whatever the clock says. */
  changed: number;
  /** In the database: the id of the change that made it, so that none is made twice. */
  madeBy?: string;
}

/** Undefined, in or out, is no record. It may be called more than once, so it does nothing else. */
export type Change<T> = (stored: T | undefined) => T | undefined;

/** A collection that is in localStorage, as a change to the whole household sees it. */
export interface Local {
  declaration: Declaration<AnyRecord>;
  rows(): Map<string, Row>;
  /** The key in platform/store.js, and the value there. */
  stored(key: string, row: Row | undefined): [key: string, value: unknown];
}

/** Everything that is stored: by collection, and then by key. */
export type Contents = Map<Declaration<AnyRecord>, Map<string, Row>>;

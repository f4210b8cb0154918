// A record with the time of its last change, and what becomes of two that have one key.
import { isCount } from "../../platform/shapes.js";

/** @import { Declaration, HeirOf, Row } from "./store.js" */

/** Now, or just after a time that the clock has yet to reach. @param {number} [time] */
export const stampAfter = (time = 0) => Math.max(Date.now(), time + 1);

/**
 * @param {Declaration<any>} declaration
 * @param {any} row
 * @returns {row is Row}
 */
export const isRow = (declaration, row) => isCount(row?.changed) && declaration.isValid(row.value);

/** @type {(key: string, value: any) => unknown} */
const inOrder = (_, value) =>
  value?.constructor === Object
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** JSON that is the same for the same value, whatever the order of its fields. @param {unknown} value */
export const textOf = (value) => JSON.stringify(value, inOrder);

/** @param {unknown} one @param {unknown} other */
export const isSame = (one, other) => one === other || textOf(one) === textOf(other);

/**
 * The same whichever is given first.
 * @param {Declaration<any>} declaration
 * @param {Row | undefined} stored
 * @param {Row} given
 * @returns {Row} `stored` itself, if nothing is new.
 */
export function joined({ merge }, stored, given) {
  if (!stored) return given;
  const isNewer =
    given.changed === stored.changed
      ? textOf(given.value) > textOf(stored.value)
      : given.changed > stored.changed;
  const [older, newer] = isNewer ? [stored, given] : [given, stored];
  const value = merge ? merge(older.value, newer.value) : newer.value;
  if (newer.changed === stored.changed && isSame(value, stored.value)) return stored;
  return { value, changed: newer.changed };
}

/** @template T @param {Iterable<Row<T>>} rows */
export const latestFirst = (rows) =>
  [...rows].sort((one, other) => other.changed - one.changed).map(({ value }) => value);

/**
 * A declaration's `withPeople`, for records that are one person's alone.
 * @template {{ person: string | null }} T
 * @param {T} record
 * @param {HeirOf} heirOf
 */
export function ownedByPerson(record, heirOf) {
  if (record.person === null) return record;
  const person = heirOf(record.person);
  return person === null ? undefined : { ...record, person };
}

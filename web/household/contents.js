// Changes to the whole household's contents, which follow from the declarations alone.
import { isSame, joined } from "./store/rows.js";

/** @import { Contents, Declaration, HeirOf, Row } from "./store/store.js" */

/**
 * @param {Contents} contents
 * @param {{ declaration: Declaration<any> }} collection
 */
export function rowsIn(contents, { declaration }) {
  const rows = contents.get(declaration) ?? new Map();
  contents.set(declaration, rows);
  return rows;
}

/**
 * Merges a row with any that has its key. Returns whether that brought anything new.
 * @param {Contents} contents
 * @param {Declaration<any>} declaration
 * @param {Row} row
 */
export function mergeRow(contents, declaration, row) {
  const [rows, key] = [rowsIn(contents, { declaration }), declaration.keyOf(row.value)];
  const stored = rows.get(key);
  if (stored && declaration.isDevicesOwn) return false;
  const merged = joined(declaration, stored, row);
  rows.set(key, merged);
  return !isSame(merged.value, stored?.value);
}

/**
 * @param {Contents} contents
 * @param {Contents} added
 * @returns {Map<string, number>} How many records of each collection were new, or brought something new.
 */
export function mergeContents(contents, added) {
  const counts = new Map();
  for (const [declaration, rows] of added) {
    const fresh = [...rows.values()].filter((row) => mergeRow(contents, declaration, row));
    if (fresh.length > 0) counts.set(declaration.name, fresh.length);
  }
  return counts;
}

/**
 * Gives all that is each person's to their heir, or drops it.
 * @param {Contents} contents
 * @param {HeirOf} heirOf
 */
export function passOn(contents, heirOf) {
  for (const [declaration, rows] of contents) {
    /** @type {Row[]} */
    const passed = [];
    for (const [key, { value: before, changed }] of declaration.withPeople ? rows : []) {
      let isTouched = false;
      const value = declaration.withPeople?.(before, (id) => {
        isTouched ||= heirOf(id) !== id;
        return heirOf(id);
      });
      if (!isTouched) continue;
      rows.delete(key);
      if (value !== undefined) passed.push({ value, changed });
    }
    for (const row of passed) mergeRow(contents, declaration, row);
  }
}

/**
 * @param {Contents} contents
 * @param {(record: any, declaration: Declaration<any>) => boolean} isUnwanted
 */
export function dropWhere(contents, isUnwanted) {
  for (const [declaration, rows] of contents) {
    for (const [key, { value }] of rows) if (isUnwanted(value, declaration)) rows.delete(key);
  }
}

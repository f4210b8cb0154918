// A sheet that saves paper has its rows in two or more blocks of columns, side by side.
import { cellsIn, columnsOf, plain, shapeOfColumn } from "./shapes.js";

/**
 * @param {string[][]} rows
 * @param {number} column
 */
function meanLength(rows, column) {
  const cells = cellsIn(rows, column);
  return cells.join("").length / cells.length;
}

/**
 * With no heading to say so, a block looks like the first in each column. An example sentence beside
 * a word does not, since it is much longer.
 * @param {string[][]} body
 * @param {number[]} first
 * @param {number[]} block
 */
function looksLike(body, first, block) {
  const shapes = first.map((column) => shapeOfColumn(body, column));
  const isSetApart = block[0] > first[first.length - 1] + 1;
  /** @type {(column: number, index: number) => boolean} */
  const isAlike = (column, index) => {
    const [one, other] = [column, first[index]].map((at) => meanLength(body, at));
    return (
      shapeOfColumn(body, column) === shapes[index] &&
      Math.max(one, other) <= 2 * Math.min(one, other) + 1
    );
  };
  return (isSetApart || new Set(shapes).size > 1) && block.every(isAlike);
}

/**
 * @param {string[]} heading
 * @param {string[][]} body
 * @returns {number[][] | undefined} The columns of each block, if there are several.
 */
export function blocksOf(heading, body) {
  const columns = columnsOf([heading, ...body]);
  const headOf = (/** @type {number[]} */ block) =>
    block.map((column) => plain(heading[column])).join();
  for (let width = 2; 2 * width <= columns.length; width++) {
    if (columns.length % width !== 0) continue;
    const blocks = Array.from({ length: columns.length / width }, (_, index) =>
      columns.slice(index * width, (index + 1) * width),
    );
    const [first, ...others] = blocks;
    const repeatsFirst = (/** @type {number[]} */ block) =>
      heading.length > 0 ? headOf(block) === headOf(first) : looksLike(body, first, block);
    if (others.every(repeatsFirst)) return blocks;
  }
  return undefined;
}

/**
 * One block below another.
 * @param {string[][]} rows
 * @param {number[][]} blocks
 */
export const stacked = (rows, blocks) =>
  blocks
    .flatMap((block) => rows.map((row) => block.map((column) => row[column] ?? "")))
    .filter((row) => row.some(Boolean));

// Text or a file as bare cells, for lists that are no decks. Titles, headings and numbers stay.
import { LIMITS } from "../../../household/decks/index.js";
import { words } from "../../../words/language.js";
import { readDirectives } from "./anki.js";
import { blocksOf, stacked } from "./blocks.js";
import { readCells } from "./cells.js";
import { openListFile } from "./files.js";
import { hasMarkdownTable, joinTables } from "./markdown.js";
import { holdsForMost, NONE, sampleOf } from "./separators.js";
import { MOST_COLUMNS, MOST_ROWS, plainLines, TOO_LONG_A_LINE, tidyCell } from "./table.js";

/** @typedef {{ error: () => string }} Refusal */

/** Where a heading may be. */
const TOP_ROWS = 6;

/** Never a space, which a name may have in it. @param {string[]} sample */
function separatorOf(sample) {
  if (hasMarkdownTable(sample)) return "|";
  if (sample.some((line) => line.includes("\t"))) return "\t";
  return (
    [",", "，", ";"].find((sign) => holdsForMost(sample, (line) => line.includes(sign))) ?? NONE
  );
}

/**
 * Blocks that stand side by side, each under the same heading, as one.
 * @param {string[][]} rows
 */
function inOneBlock(rows) {
  for (const [at, heading] of rows.slice(0, TOP_ROWS).entries()) {
    const body = rows.slice(at + 1);
    const blocks = blocksOf(heading, body);
    if (blocks)
      return [...rows.slice(0, at), stacked([heading], blocks)[0], ...stacked(body, blocks)];
  }
  return rows;
}

/**
 * @param {string} text
 * @param {{ separator?: string }} [chosen] With "none", each line is one cell.
 * @returns {{ rows: string[][], separator: string } | Refusal}
 */
export function cellsOfText(text, chosen) {
  const refusal = (/** @type {keyof typeof words.lists.errors} */ cause) => ({
    error: () => words.lists.errors[cause],
  });
  if (text.length > LIMITS.listBytes) return refusal("too-big");
  const { body, separator: declared } = readDirectives(plainLines(text));
  if (TOO_LONG_A_LINE.test(body)) return refusal("line-too-long");
  const separator = chosen?.separator ?? declared ?? separatorOf(sampleOf(body));
  const whole = readCells(body, separator, MOST_ROWS);
  if (whole.length === MOST_ROWS) return refusal("too-many-rows");
  const cells = separator === "|" ? joinTables(whole).rows : whole;
  const rows = cells.map((row) => row.slice(0, MOST_COLUMNS).map(tidyCell));
  return { rows: inOneBlock(rows.filter((row) => row.some(Boolean))), separator };
}

/**
 * @param {File} file
 * @returns {Promise<{ sheets: import("./workbook.js").NamedSheet[] } | Refusal>} A text file is one sheet.
 */
export async function cellsOfFile(file) {
  const { list, error } = await openListFile(file);
  if (!list) return { error: () => words.decks.fileErrors[error] };
  if (list.file && /\ufffd/.test(list.text))
    return { error: () => words.decks.fileErrors["not-text"] };
  const sheets = [];
  for (const { name, text } of list.sheets ?? [{ name: file.name, text: list.text }]) {
    const cells = cellsOfText(text, list.chosen);
    if ("error" in cells) return cells;
    sheets.push({ name, rows: cells.rows });
  }
  return { sheets };
}

// Tables as a chat writes them.

/** The dashes under a heading. */
const RULE = /^[ |:]*-[-|: ]*$/;

/** @param {string[]} lines */
export const hasMarkdownTable = (lines) =>
  lines.some((line) => line.includes("|") && RULE.test(line));

/** @param {string[]} row */
const withoutEmphasis = (row) => row.map((cell) => cell.replace(/\*\*|`|^#+ /g, ""));

/**
 * All the tables as one, under the first one's heading. What is said between and after them is left out.
 * @param {string[][]} rows Split at the bars.
 * @returns {{ rows: string[][], headingAt?: number }}
 */
export function joinTables(rows) {
  const isRule = rows.map((row) => row.length > 1 && RULE.test(row.join("|")));
  const first = isRule.indexOf(true);
  if (first < 0) return { rows };
  // Above the first of several tables is its own title, and not the deck's.
  const start = isRule.includes(true, first + 1) ? Math.max(0, first - 1) : 0;
  const above = rows.slice(start, first);
  const body = rows.filter(
    (row, at) => at > first && row.length > 1 && !isRule[at] && !isRule[at + 1],
  );
  return {
    rows: [...above, ...body].map(withoutEmphasis),
    headingAt: first > 0 ? above.length - 1 : undefined,
  };
}

// A table's parts: its title lines, its heading, and the rows that hold its words.
import { alternatingPairs } from "./alternating.js";
import { blocksOf, stacked } from "./blocks.js";
import {
  countTitleRows,
  mayStartWithHeading,
  startsWithHeading,
  withoutRepeats,
  withoutSections,
} from "./headings.js";

/**
 * @param {import("./table.js").Table} table
 * @param {Partial<import("./list.js").Reading>} chosen
 */
export function layoutOf({ rows, strays, headingAt, isExport }, chosen) {
  const titleRows = chosen.titleRows ?? headingAt ?? (isExport ? 0 : countTitleRows(rows));
  const hasTitle = titleRows > 0 && rows.length > 0 ? (chosen.title ?? true) : undefined;
  const titles = rows.slice(0, hasTitle ? titleRows : 0);
  const below = rows.slice(titles.length);
  const isHeaded = headingAt !== undefined || (!isExport && startsWithHeading(below));
  const hasHeading = below.length > 0 && (chosen.heading ?? isHeaded);
  let [heading, body] = hasHeading ? [below[0], below.slice(1)] : [[], below];
  const mayBeHeaded = !isHeaded && !isExport && body.length > 1 && mayStartWithHeading(body);

  const isAsKept = !chosen.isLiteral && !isExport;
  if (isAsKept) body = withoutSections(withoutRepeats(body, heading));
  const listed = body.filter((row) => !strays.has(row));
  const blocks = isAsKept ? blocksOf(heading, listed) : undefined;
  const isStacked = blocks && (chosen.blocks ?? true);
  if (isStacked) {
    [heading = []] = stacked([heading], blocks);
    body = [...stacked(listed, blocks), ...body.filter((row) => strays.has(row))];
  }
  const alternating = isAsKept && !hasHeading ? alternatingPairs(body) : undefined;
  const isJoined = alternating && (chosen.alternating ?? true);
  if (isJoined) body = alternating;
  return {
    titles,
    heading,
    body,
    mayBeHeaded: mayBeHeaded && !isJoined,
    switches: { title: hasTitle, heading: hasHeading, blocks: isStacked, alternating: isJoined },
  };
}

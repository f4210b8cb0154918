// A sheet's rows: two fields, the other columns' cells, and any remark. There may be a thousand, so
// they have no listeners of their own and are drawn again only when they change.
import { html, nothing } from "lit-html";
import { guard } from "lit-html/directives/guard.js";
import { sharedSides } from "../../../household/decks/index.js";
import { language, words } from "../../../words/language.js";
import { shortened } from "./questions.js";
import { unlessTyping } from "./unless-typing.js";

/** @import { Sheet, SheetRow } from "./reading.js" */

/** The browser lays out only the groups that are near the screen. */
const GROUP_ROWS = 10;

/** @type {SheetRow} */
const NEW_ROW = { cells: [], sides: ["", ""], unused: "" };

/** @param {string[]} sides */
const isOneSided = ([front, back]) => front === back;

/** In half-width letters, with a line's worth for each break. @param {string} side */
const extentOf = (side) => side.replace(/[^ -\u10ff]/g, "..").length + 12 * side.split("\n").length;

/** @param {Sheet} sheet */
function remarksOn({ rows, pairs }) {
  const said = words.lists.row;
  const shared = new Map(sharedSides(pairs).map((side, index) => [pairs[index], side]));
  // One side where most rows have two may be a slip.
  const areMostPaired = pairs.filter(isOneSided).length * 2 < pairs.length;
  return rows.map(({ sides, problem, unused }) => {
    if (problem) return said.problems[problem];
    const remarks = [
      areMostPaired && isOneSided(sides) && said.oneSided,
      unused && said.unused(shortened(unused)),
      shared.get(sides) && said.shared(shortened(`${shared.get(sides)}`)),
    ];
    return remarks.filter(Boolean).join(" ");
  });
}

/**
 * @param {SheetRow} row
 * @param {number} number
 * @param {string[]} others
 * @param {string} remark
 * @param {string[]} languages
 */
function rowView({ sides: [front, back], problem }, number, others, remark, languages) {
  const said = words.lists.row;
  const isUsable = !problem && front !== "";
  const taller = extentOf(back) > extentOf(front) ? back : front;
  return html`<li data-number=${number} data-taller=${taller} ?data-deck-row=${isUsable}><textarea rows="1" lang=${languages[0] || nothing}
    ?data-side=${isUsable} aria-label=${said.front(number)} .value=${unlessTyping(front)}></textarea><textarea
    rows="1" lang=${languages[1] || nothing} ?data-side=${isUsable} aria-label=${said.back(number)}
    .value=${unlessTyping(back)}></textarea>${others.map((cell) => html`<bdi>${cell}</bdi>`)}<button
    type="button" class="close" aria-label=${said.remove(number)}></button><small>${remark}</small></li>`;
}

/**
 * @param {Sheet} sheet
 * @param {number[]} otherColumns
 * @param {string[]} languages
 * @param {boolean} [isAdding]
 */
export function rowsView(sheet, otherColumns, languages, isAdding) {
  const remarks = remarksOn(sheet);
  const rows = [...sheet.rows, ...(isAdding ? [NEW_ROW] : [])].map((row, index) => {
    const number = sheet.skipped + index + 1;
    const others = otherColumns.map((column) => shortened(row.cells[column]));
    const look = [language, number, ...languages, remarks[index], ...row.sides, ...others];
    return guard(look, () => rowView(row, number, others, remarks[index], languages));
  });
  const groups = [];
  while (rows.length > 0) groups.push(html`<ol>${rows.splice(0, GROUP_ROWS)}</ol>`);
  return groups;
}

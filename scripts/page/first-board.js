// What the page holds before any script has run, taken from the engine so that it is stated once.
import { layoutOf } from "../../web/table/view/layout.js";
import { table as ja } from "../../web/words/ja/table.js";

/**
 * The board as web/table/view/board.js draws it on an upright phone, the slowest device to redraw it.
 * @param {import("../../web/engine/engine.js").View} view
 */
export function boardMarkup(view) {
  const rows = layoutOf(view, true).map((cards, row) => {
    const cells = cards.map((card, column) => {
      const label = ja.board.place(row + 1, column + 1) + ja.comma + ja.board.down;
      return `<div role="gridcell"><button type="button" class="card" data-state="down" tabindex="${row + column ? -1 : 0}" data-card="${card}" aria-label="${label}"></button></div>`;
    });
    return `<div role="row">${cells.join("")}</div>`;
  });
  return rows.join("");
}

/** @param {import("../../web/engine/engine.js").View} view */
export const boardShape = ({ rows, columns }) =>
  `:root{--wide-columns:${columns};--wide-rows:${rows}}`;

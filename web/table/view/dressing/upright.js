// The boards that an upright phone does not simply turn.
import { byId, setStyle } from "../../../ui/dom.js";
import { isNumbered, isOwnersGame } from "../kinds.js";
import { layoutOf } from "../layout.js";

/** @import { View } from "../../../engine/engine.js" */
/** @import { Layout } from "../layout.js" */

/** In px. */
const FINGER = 44;
/** As in cards.css. */
const SCATTERED_SCALE = 0.76;
/** More would be too low for a finger. */
const MOST_IN_TWO_COLUMNS = 16;

/** Of a board that suits an upright phone: its columns for each of its rows. */
const UPRIGHT_SHAPE = 0.6;

let measured = { when: "", fits: false };

/** Tries the grid on the cells that are there. @param {View} view */
function fitsUnturned({ columns, rows, askew }) {
  const when = `${innerWidth} ${columns} ${rows} ${!askew}`;
  if (when === measured.when) return measured.fits;
  const stage = byId("stage");
  const before = stage.style.cssText;
  setStyle(stage, { "--columns": columns, "--rows": rows });
  const { offsetWidth } = /** @type {HTMLElement} */ (stage.querySelector(".card"));
  stage.style.cssText = before;
  measured = { when, fits: offsetWidth * (askew ? SCATTERED_SCALE : 1) >= FINGER };
  return measured.fits;
}

/** Each row stands as a column, so that 1 is still at the top left. @param {Layout} layout */
const downColumns = (layout) => layout[0].map((_, column) => layout.map((row) => row[column]));

/** Turned, it would leave much of the width empty. The time attack keeps its specified grid. @param {View} view */
const isStrip = (view) =>
  view.origin === "puzzle"
    ? view.columns >= 2 * view.rows
    : view.columns === 8 && view.rows === 3 && view.scores.length === 1 && !isOwnersGame(view);

/**
 * @param {View} view
 * @param {import("../../table.js").Faces} faces
 * @returns {Layout | undefined}
 */
export function uprightLayout(view, faces) {
  const { cards, setup } = view;
  if (isNumbered(view)) {
    const unturned = layoutOf(view, false);
    return fitsUnturned(view) ? unturned : downColumns(unturned);
  }
  // Words that must all be read at once get the phone's width.
  if (setup.faceup === "yes" && faces.isWordy && cards.length <= MOST_IN_TWO_COLUMNS)
    return layoutOf({ columns: 2, rows: cards.length / 2, cards }, false);
  if (isStrip(view)) {
    const columns = Math.ceil(Math.sqrt(UPRIGHT_SHAPE * cards.length));
    return layoutOf({ columns, rows: Math.ceil(cards.length / columns), cards }, false);
  }
}

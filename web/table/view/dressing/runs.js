// The word and the sparks for a run of pairs. Its tune is in tunes.js.
import { byId, node, setStyle } from "../../../ui/dom.js";
import { words } from "../../../words/language.js";
import { sparkle } from "../flourishes.js";

/** The runs from which each of the cheers is given. */
const CHEERED = [2, 3, 5, 8];
const SPARKS_A_STEP = 5;

/** Over the status, where it hides no card. @param {HTMLElement} badge */
function hang(badge) {
  const status = /** @type {Element} */ (byId("status-bar").querySelector(".status"));
  const { x, y, width, height } = status.getBoundingClientRect();
  byId("status-bar").before(badge);
  const half = badge.offsetWidth / 2;
  const left = Math.min(Math.max(half, x + width / 2), document.documentElement.clientWidth - half);
  setStyle(badge, { left: `${left}px`, top: `${y + height / 2}px` });
}

/**
 * @param {number} run
 * @param {HTMLElement | HTMLElement[]} pair Its plaque, or its cards.
 * @returns What is to be taken away with the pair.
 */
export function cheerRun(run, pair) {
  const step = CHEERED.findLastIndex((least) => run >= least);
  if (step < 0) return undefined;
  const badge = node(
    "p",
    { class: "run", "aria-hidden": true },
    node("small", {}, words.status.cheers[step]),
    words.status.run(run),
  );
  setStyle(badge, { "--step": step });
  if (Array.isArray(pair)) hang(badge);
  else pair.append(badge);
  for (const origin of [pair].flat()) sparkle(origin, SPARKS_A_STEP * (step + 1));
  return badge;
}

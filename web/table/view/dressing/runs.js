// The word and the sparks for a run of pairs. Its tune is in tunes.js.
import { byId, node, setStyle } from "../../../ui/dom.js";
import { words } from "../../../words/language.js";
import { sparkle } from "../flourishes.js";

/** The runs from which each of the cheers is given. */
const CHEERED = [2, 3, 5, 8];
const SPARKS_A_STEP = 5;

/** Centres it on a card's upper edge, but keeps it on the stage. @type {(badge: HTMLElement, card: Element) => void} */
function hangOn(badge, card) {
  const stage = byId("stage");
  stage.append(badge);
  const room = stage.getBoundingClientRect();
  const { x, y, width } = /** @type {Element} */ (card.parentElement).getBoundingClientRect();
  const centred = x - room.x + (width - badge.offsetWidth) / 2;
  const left = Math.max(0, Math.min(centred, room.width - badge.offsetWidth));
  setStyle(badge, { left: `${left}px`, top: `${y - room.y - 0.8 * badge.offsetHeight}px` });
}

/**
 * @param {number} run
 * @param {number} seat
 * @param {HTMLElement | HTMLElement[]} pair Its plaque, or its cards.
 * @returns What is to be taken away with the pair.
 */
export function cheerRun(run, seat, pair) {
  const step = CHEERED.findLastIndex((least) => run >= least);
  if (step < 0) return undefined;
  const badge = node(
    "p",
    { class: "run", "data-seat": seat + 1, "aria-hidden": true },
    node("small", {}, words.status.cheers[step]),
    words.status.run(run),
  );
  setStyle(badge, { "--step": step });
  if (Array.isArray(pair)) {
    const topOf = (/** @type {Element} */ card) => card.getBoundingClientRect().top;
    // Above the higher card, it covers neither.
    hangOn(badge, topOf(pair[0]) <= topOf(pair[1]) ? pair[0] : pair[1]);
  } else {
    pair.append(badge);
  }
  for (const origin of [pair].flat()) sparkle(origin, SPARKS_A_STEP * (step + 1));
  return badge;
}

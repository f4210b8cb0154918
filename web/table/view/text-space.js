// Text gets the room that it needs until play begins. From then on no card may move, so the status
// shrinks to fit its box, and a notice lies over the toolbar.
import { byId, setStyle } from "../../ui/dom.js";

/** In percent, tried in turn. */
const STATUS_SIZES = [92, 84, 76, 68, 60];

/** The cards' states when the game came to the table. @type {string | undefined} */
let opening;
let hasBegun = false;

/** @param {boolean} mayGrow */
export function fitStatus(mayGrow = !hasBegun) {
  const bar = byId("status-bar");
  const box = /** @type {HTMLElement} */ (bar.querySelector(".status"));
  const text = /** @type {HTMLElement} */ (box.firstElementChild);
  const overflows = () => text.offsetHeight > box.offsetHeight;
  text.style.fontSize = "";
  if (mayGrow && overflows()) setStyle(bar, { "--needed": `${text.offsetHeight}px` });
  for (const size of STATUS_SIZES) if (overflows()) text.style.fontSize = `${size}%`;
}

function fitNotice() {
  const notice = byId("notice");
  const height = notice.childElementCount > 0 && `calc(${notice.offsetHeight}px + var(--gap))`;
  setStyle(byId("notice-place"), { height: height || "" });
  notice.classList.toggle("has-room", !!height);
}

/** For a change of the page's size or scale, which moves the cards anyway. */
export function refit() {
  setStyle(byId("status-bar"), { "--needed": "" });
  fitStatus(true);
  fitNotice();
}

/** Notes whether play has begun. @param {import("../../engine/engine.js").View} view */
export function followPlay({ cards }) {
  if (hasBegun) return;
  const states = cards.map(({ state }) => state).join();
  opening ??= states;
  hasBegun = states !== opening;
}

/** Gives back the room that the last game kept. */
export function freeTextSpace() {
  [opening, hasBegun] = [undefined, false];
  setStyle(byId("status-bar"), { "--needed": "" });
  fitNotice();
}

export function watchTextSpace() {
  addEventListener("resize", refit);
  new MutationObserver(() => hasBegun || fitNotice()).observe(byId("notice"), {
    subtree: true,
    childList: true,
    characterData: true,
  });
}

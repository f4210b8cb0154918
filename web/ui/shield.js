// The one guard against taps meant for something that is no longer there: an unseen sheet that
// takes them, and goes at the first pause in the tapping. Keys and plain clicks pass it by.
import { node, setStyle } from "./dom.js";

const DOUBLE_TAP_MS = 500;
/** Someone hurrying over the cards taps more slowly than a double tap. */
const HURRIED_TAP_MS = 800;
/** A child who keeps tapping means it. */
const LONGEST_MS = 2000;

/** @type {{ sheet: HTMLElement, coversAll: boolean, timers: Animation[] } | undefined} */
let raised;

function lowerShield() {
  for (const timer of raised?.timers ?? []) timer.cancel();
  raised?.sheet.remove();
  if (raised?.coversAll) document.body.classList.remove("guarded");
  raised = undefined;
}

/** Behind a modal it would be inert. */
export function keepShieldInFront() {
  if (raised) (document.querySelector("dialog[open]") ?? document.body).append(raised.sheet);
}

/** @param {{ x: number, y: number, width: number, height: number }} [area] All the screen, if none. */
export function raiseShield(area) {
  if (area && raised?.coversAll) return;
  lowerShield();
  const sheet = node("div", { class: "shield" });
  const { x, y, width, height } = area ?? { x: 0, y: 0, width: innerWidth, height: innerHeight };
  setStyle(sheet, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  const timers = [area ? DOUBLE_TAP_MS : HURRIED_TAP_MS, LONGEST_MS].map((ms) =>
    Object.assign(sheet.animate(null, ms), { onfinish: lowerShield }),
  );
  const [pause] = timers;
  sheet.addEventListener("pointerdown", () => {
    pause.currentTime = 0;
  });
  sheet.addEventListener("mousedown", (event) => event.preventDefault());
  raised = { sheet, coversAll: !area, timers };
  if (!area) document.body.classList.add("guarded");
  keepShieldInFront();
}

// The one guard against taps meant for something that is no longer there: an unseen sheet that
// takes them, and goes at the first pause in the tapping. Keys and plain clicks pass it by.
import { node, setStyle } from "./dom.js";

const DOUBLE_TAP_MS = 500;
/** Someone hurrying over the cards taps more slowly than a double tap. */
const HURRIED_TAP_MS = 800;

const shield = node("div", { class: "shield" });
/** @type {Animation | undefined} */
let pause;
let coversAll = false;

shield.addEventListener("pointerdown", () => {
  if (pause) pause.currentTime = 0;
});
shield.addEventListener("mousedown", (event) => event.preventDefault());

/** Behind a modal it would be inert. */
export function keepShieldInFront() {
  if (pause) (document.querySelector("dialog[open]") ?? document.body).append(shield);
}

/** @param {{ x: number, y: number, width: number, height: number }} [area] All the screen, if none. */
export function raiseShield(area) {
  if (area && coversAll) return;
  coversAll = !area;
  const { x, y, width, height } = area ?? { x: 0, y: 0, width: innerWidth, height: innerHeight };
  setStyle(shield, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
  pause?.cancel();
  pause = shield.animate(null, area ? DOUBLE_TAP_MS : HURRIED_TAP_MS);
  pause.onfinish = () => {
    shield.remove();
    [pause, coversAll] = [undefined, false];
  };
  keepShieldInFront();
}

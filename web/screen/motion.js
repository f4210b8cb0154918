// Every animation is a flourish on a state that is already drawn, so nothing waits for one. They
// change only transforms and opacity, which need no painting.
import { html, symbol } from "./dom.js";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Element} element
 * @param {PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} options
 */
function animate(element, keyframes, options) {
  if (!reducedMotion.matches) element.animate(keyframes, { ...options, easing: "ease-out" });
}

/** The card swings open from near its edge. It has one side, so none can show mirrored. @param {Element} card */
export function flip(card) {
  animate(card, { transform: ["perspective(30em) rotateY(75deg)", "none"] }, { duration: 200 });
}

/** @param {Element} element */
export function pop(element) {
  animate(element, { scale: ["1", "1.16", "1"] }, { duration: 420 });
}

/** A pair shines before it pales. @param {Element} card */
export function shine(card) {
  pop(card);
  animate(card, { opacity: [1, 1, 0] }, { duration: 900, pseudoElement: "::before" });
}

export function confetti() {
  if (reducedMotion.matches) return;
  const pieces = Array.from({ length: 36 }, (_, index) => {
    const piece = html("i", { "data-seat": (index % 4) + 1 }, symbol(`suit-${"SHDC"[index % 4]}`));
    piece.style.left = `${(index * 100) / 36}%`;
    return piece;
  });
  const shower = html("div", { class: "confetti" }, ...pieces);
  document.body.append(shower);
  const falls = pieces.map((piece) => {
    const landing = `translate(${Math.random() * 20 - 10}vw, 110vh) rotate(${Math.random() * 4 - 2}turn)`;
    const timing = { duration: 1500 + Math.random() * 900, delay: Math.random() * 600 };
    return piece.animate({ transform: ["none", landing] }, { ...timing, easing: "ease-in" })
      .finished;
  });
  Promise.allSettled(falls).then(() => shower.remove());
}

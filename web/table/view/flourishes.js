// Things that fly over the table. They hold no state and no face, and nothing waits for them.
import { node, setStyle, symbol } from "../../ui/dom.js";

const SUITS = ["spades", "hearts", "diamonds", "clubs"];
const CONFETTI_PIECES = 36;
const FLIGHT_MS = 550;

const stillness = matchMedia("(prefers-reduced-motion: reduce)");
const sky = node("div", { class: "sky" });

/**
 * @param {HTMLElement} piece
 * @param {PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} timing
 */
function fly(piece, keyframes, timing) {
  if (!sky.isConnected) document.body.append(sky);
  sky.append(piece);
  piece.animate(keyframes, timing).onfinish = () => piece.remove();
}

export const clearSky = () => sky.replaceChildren();

export function confetti() {
  if (stillness.matches) return;
  for (let index = 0; index < CONFETTI_PIECES; index++) {
    const piece = node(
      "i",
      { class: "confetti", "data-seat": (index % 4) + 1 },
      symbol(SUITS[index % 4]),
    );
    setStyle(piece, { left: `${(index * 100) / CONFETTI_PIECES}%` });
    const landing = `translate(${Math.random() * 20 - 10}vw, 110vh) rotate(${Math.random() * 4 - 2}turn)`;
    const timing = { duration: 1500 + Math.random() * 900, delay: Math.random() * 600 };
    fly(piece, { transform: ["none", landing] }, { ...timing, easing: "ease-in" });
  }
}

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return `translate(${x + width / 2}px, ${y + height / 2}px)`;
}

/**
 * Sends a token of each card of a pair to its taker's score.
 * @param {Element[]} cards
 * @param {Element} score
 * @param {number} seat
 */
export function flyPair(cards, score, seat) {
  if (stillness.matches) return;
  const to = centreOf(score);
  for (const from of cards.map(centreOf)) {
    const transform = [
      `${from} scale(0.6)`,
      `${from} scale(1.1)`,
      `${to} rotate(25deg) scale(0.5)`,
    ];
    const token = node("i", { class: "token", "data-seat": seat + 1 });
    fly(token, { transform, offset: [0, 0.25, 1], easing: "ease-in-out" }, { duration: FLIGHT_MS });
  }
}

// Things that move over the table. They hold no state, and nothing waits for them.
import { node, setStyle, symbol } from "../../ui/dom.js";
import "./flourishes.css";

const SUITS = ["spades", "hearts", "diamonds", "clubs"];
const CONFETTI_PIECES = 40;
const FLIGHT_MS = 650;
/** To cross the window. */
const RIPPLE_MS = 900;

const sky = node("div", { id: "sky", "aria-hidden": true });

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

/** Two party poppers, from the bottom corners. */
export function confetti() {
  for (let index = 0; index < CONFETTI_PIECES; index++) {
    const suit = index % SUITS.length;
    const piece = node("i", { class: "confetti" }, symbol(SUITS[suit]));
    const isLeft = index < CONFETTI_PIECES / 2;
    setStyle(piece, { left: isLeft ? "0" : "100%", color: `hsl(${index * 47} 90% 56%)` });
    const across = (isLeft ? 1 : -1) * (5 + Math.random() * 55);
    const [up, spin] = [55 + Math.random() * 50, Math.random() * 4 - 2];
    const transform = [
      "none",
      `translate(${across}vw, -${up}vh) rotate(${spin / 3}turn)`,
      `translate(${across * 1.4}vw, 0) rotate(${spin}turn)`,
    ];
    const easing = ["cubic-bezier(0.1, 0.8, 0.4, 1)", "ease-in"];
    const timing = { duration: 2200 + Math.random() * 1000, delay: Math.random() * 400 };
    fly(piece, { transform, easing, offset: [0, 0.3, 1] }, timing);
  }
}

/** @param {Element} element */
function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/** The cards cheer, outwards from one of them. @param {Element[]} cards @param {Element} origin */
export function ripple(cards, origin) {
  const from = centreOf(origin);
  for (const [index, { x, y }] of cards.map(centreOf).entries()) {
    const delay = (RIPPLE_MS * Math.hypot(x - from.x, y - from.y)) / innerWidth;
    const transform = ["none", "scale(1.14) rotate(5deg)", "none"];
    cards[index].animate({ transform }, { duration: 450, delay, easing: "ease-in-out" });
  }
}

/**
 * Sends a copy of each card of a pair to its taker's score.
 * @param {HTMLElement[]} cards
 * @param {Element} score
 * @param {number} seat
 */
export function flyPair(cards, score, seat) {
  /** @param {Element} element */
  const at = (element) => {
    const { x, y } = centreOf(element);
    return `translate(calc(${x}px - 50%), calc(${y}px - 50%))`;
  };
  const [to, ...starts] = [score, ...cards].map(at);
  const { offsetWidth: width, offsetHeight: height } = cards[0];
  const { fontSize } = getComputedStyle(cards[0]);
  const landing = `${to} rotate(20deg) scale(${score.clientHeight / Math.max(width, height)})`;
  for (const [index, from] of starts.entries()) {
    const face = cards[index].querySelector(".face:not(.words)")?.cloneNode(true);
    const token = node("i", { class: "token", "data-seat": seat + 1 }, face);
    setStyle(token, { width: `${width}px`, height: `${height}px`, "font-size": fontSize });
    const transform = [`${from} rotate(0) scale(1)`, `${from} rotate(-4deg) scale(1.15)`, landing];
    // A blank one stays out of sight until it has left the words that it stands for.
    const opacity = [0, face ? 1 : 0, 1];
    const keyframes = { transform, opacity, offset: [0, 0.35, 1], easing: "ease-in-out" };
    fly(token, keyframes, { duration: FLIGHT_MS });
  }
  score.animate({ scale: [1, 1.4, 1] }, { duration: 300, delay: FLIGHT_MS - 100 });
}

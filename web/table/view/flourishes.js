// Things that move over the table. They hold no state, nothing waits for them, and none shows
// where motion is unwelcome.
import { node, setStyle, svgNode, symbol } from "../../ui/dom.js";
import "./flourishes.css";

const SUITS = ["spades", "hearts", "diamonds", "clubs"];
const CONFETTI_PIECES = 40;
const SPARK = "M0-6 1.5-1.5 6 0 1.5 1.5 0 6-1.5 1.5-6 0-1.5-1.5z";
const FLIGHT_MS = 650;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const sky = node("div", { id: "sky", "aria-hidden": true });

/**
 * @param {HTMLElement} piece
 * @param {PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} timing
 */
function fly(piece, keyframes, timing) {
  if (stillness.matches) return;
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

/** @param {Element} element */
function at(element) {
  const { x, y } = centreOf(element);
  return `translate(calc(${x}px - 50%), calc(${y}px - 50%))`;
}

/**
 * A ring of sparks, the wider the more there are. It is one picture, since each moving piece slows a pick.
 * @param {Element} origin
 * @param {number} count
 */
export function sparkle(origin, count) {
  const sparks = Array.from({ length: count }, (_, index) => {
    const transform = `rotate(${(360 * index) / count}) translate(0 ${index % 2 ? 30 : 42})`;
    return svgNode("path", { d: SPARK, transform });
  });
  const ring = node(
    "i",
    { class: "sparks" },
    svgNode("svg", { viewBox: "-50 -50 100 100" }, ...sparks),
  );
  setStyle(ring, { width: `${100 + 6 * count}px` });
  const centre = at(origin);
  const transform = [0.2, 0.9, 1].map((scale) => `${centre} scale(${scale})`);
  fly(ring, { transform, opacity: [1, 1, 0], easing: "ease-out" }, { duration: 800 });
}

/**
 * Sends the cards of a pair to their taker's score.
 * @param {HTMLElement[]} cards
 * @param {Element} score
 * @param {number} seat
 * @param {boolean} [areCopies] Of cards that stay, which they rise out of.
 */
export function flyPair(cards, score, seat, areCopies) {
  if (stillness.matches) return;
  const [to, ...starts] = [score, ...cards].map(at);
  const { offsetWidth: width, offsetHeight: height } = cards[0];
  const { fontSize } = getComputedStyle(cards[0]);
  const landing = `${to} rotate(20deg) scale(${score.clientHeight / Math.max(width, height)})`;
  for (const [index, from] of starts.entries()) {
    const face = cards[index].querySelector(".face")?.cloneNode(true);
    const token = node("i", { class: "token", "data-seat": seat + 1 }, face);
    setStyle(token, { width: `${width}px`, height: `${height}px`, "font-size": fontSize });
    const transform = [`${from} rotate(0) scale(1)`, `${from} rotate(-4deg) scale(1.15)`, landing];
    const opacity = [areCopies ? 0 : 1, 1, 1];
    const keyframes = { transform, opacity, offset: [0, 0.35, 1], easing: "ease-in-out" };
    fly(token, keyframes, { duration: FLIGHT_MS });
  }
  score.animate({ scale: [1, 1.4, 1] }, { duration: 300, delay: FLIGHT_MS - 100 });
}

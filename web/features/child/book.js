// A scene to put stickers in. A tap sticks one on, and a finger or the arrow keys move it.
import { html, nothing, svg } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import { sideName } from "../../household/decks/index.js";
import { people, shownName } from "../../household/people.js";
import { stickerScenes } from "../../household/sticker-scenes.js";
import { faceOf } from "../../household/who/index.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { goButton } from "./parts.js";
import { stickersOf } from "./path.js";
import "./book.css";

/** @import { Spot } from "../../household/sticker-scenes.js" */

const MARGIN = 8;
/** @type {Record<string, Spot>} */
const STEPS = { ArrowLeft: [-5, 0], ArrowRight: [5, 0], ArrowUp: [0, -5], ArrowDown: [0, 5] };

const LANDSCAPE = svg`
  <path fill="#bfe6f7" d="M0 0h120v100H0z"/>
  <circle fill="#ffd75e" cx="102" cy="14" r="9"/>
  <path fill="#fff" d="M14 22a6 6 0 0 1 5-9 8 8 0 0 1 15 1 5 5 0 0 1 2 8zM58 15a4 4 0 0 1 4-6 6 6 0 0 1 11 1 3 3 0 0 1 1 5z"/>
  <path fill="#a5d58b" d="M0 52q22-24 50-6t70-6v60H0z"/>
  <path fill="#83c46b" d="M0 62q40-14 120 2v36H0z"/>
  <path fill="#ecd9a8" d="M0 86q40-4 56-34h6Q52 90 10 100H0z"/>
  <ellipse fill="#6fbde3" cx="92" cy="84" rx="24" ry="10"/>
  <path fill="#fff6e5" d="M76 40h16v13H76z"/><path fill="#d9645a" d="m73 41 11-10 11 10zM82 45h4v8h-4z"/>`;

/** @param {number} value */
const inScene = (value) => Math.round(Math.min(100 - MARGIN, Math.max(MARGIN, value)));

/** Strides that spread any number of them evenly. @param {number} count @returns {Spot} */
const freeSpot = (count) => [
  inScene(MARGIN + ((45 + count * 63.4) % 84)),
  inScene(MARGIN + ((55 + count * 47.9) % 84)),
];

/**
 * @param {string} child
 * @param {Parameters<typeof faceOf>[0]} [owner] For a child who has yet to play.
 */
export function openBook(child, owner = people.get(child)) {
  const spots = { ...stickerScenes.get(child)?.spots };

  /** @param {string} picture @param {Spot} spot */
  function move(picture, [x, y]) {
    spots[picture] = [inScene(x), inScene(y)];
    screen.redraw();
  }

  /** @param {string} picture */
  const keep = (picture) =>
    stickerScenes.update(child, (scene) => ({
      person: child,
      spots: { ...scene?.spots, [picture]: spots[picture] },
    }));

  /** @param {string} picture @param {PointerEvent} event */
  function drag(picture, { currentTarget, pointerId, clientX, clientY }) {
    const stuck = /** @type {HTMLElement} */ (currentTarget);
    const box = stuck.hasPointerCapture(pointerId) && stuck.parentElement?.getBoundingClientRect();
    if (box)
      move(picture, [
        (100 * (clientX - box.x)) / box.width,
        (100 * (clientY - box.y)) / box.height,
      ]);
  }

  /** @param {string} picture @param {KeyboardEvent} event */
  function nudge(picture, event) {
    const step = STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    move(picture, [spots[picture][0] + step[0], spots[picture][1] + step[1]]);
    keep(picture);
  }

  /** @param {string} picture */
  const stuckOn = (picture) =>
    html`<button type="button" class="child-sticker" data-repeats aria-label=${sideName(picture, 0)}
      .style=${`left:${spots[picture][0]}%;top:${spots[picture][1]}%`}
      @pointerdown=${(/** @type {PointerEvent} */ { target, pointerId }) => /** @type {Element} */ (target).setPointerCapture(pointerId)}
      @pointermove=${(/** @type {PointerEvent} */ event) => drag(picture, event)}
      @lostpointercapture=${() => keep(picture)}
      @keydown=${(/** @type {KeyboardEvent} */ event) => nudge(picture, event)}>${picture}</button>`;

  /** @param {string} picture */
  function loose(picture) {
    function stick() {
      move(picture, freeSpot(Object.keys(spots).length));
      keep(picture);
    }
    return html`<button type="button" class="child-sticker" aria-label=${words.child.stick(sideName(picture, 0))} @click=${stick}>${picture}</button>`;
  }

  function content() {
    const owned = [...new Set(stickersOf(child))];
    const [stuck, left] = [true, false].map((is) => owned.filter((one) => one in spots === is));
    return html`
      <div class="book-scene">
        <svg viewBox="0 0 120 100" aria-hidden="true">${LANDSCAPE}</svg>
        <span class="book-owner">${owner ? faceOf(owner, "glad") : nothing}</span>
        ${repeat(stuck, (picture) => picture, stuckOn)}
      </div>
      <div class="book-sheet">${left.map(loose)}<span class="child-sticker next" aria-hidden="true">?</span></div>`;
  }

  const screen = openScreen({
    kind: "child",
    title: () => (owner ? words.child.bookOf(shownName(owner)) : words.child.book),
    content,
    actions: () => goButton(() => screen.close(), words.child.back),
    staysOpen: true,
  });
}

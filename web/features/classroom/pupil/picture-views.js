// A pupil's two pictures: shown to her, and asked of her.
import "./work.css";
import { html } from "lit-html";
import { sideName } from "../../../household/decks/index.js";
import { button, note } from "../../../ui/controls.js";
import { openScreen, say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { sideView } from "../../decks/index.js";
import { PICTURES, PICTURES_EACH, workBehind, worksNamed } from "./pictures.js";

/** @import { Work } from "../../../household/classes/index.js" */

/** @param {string} picture */
const pictureView = (picture) =>
  html`<span class="picture" aria-hidden="true">${sideView(picture)}</span><small>${sideName(picture, 0)}</small>`;

/** @param {Work} work */
export const picturesView = ({ pictures = [] }) =>
  html`<ul class="pictures" aria-label=${words.classroom.yourPictures}>${pictures.map(
    (picture) => html`<li data-class-picture=${picture}>${pictureView(picture)}</li>`,
  )}</ul>`;

/**
 * It shows nothing of the work that it guards.
 * @param {string} task
 * @param {string} name As she has just typed it.
 * @param {{ found(work: Work): unknown, startApart(): unknown }} then
 */
export function askPictures(task, name, { found, startApart }) {
  /** @type {Set<string>} */
  const chosen = new Set();
  /** @param {string} picture */
  function choose(picture) {
    if (!chosen.delete(picture)) chosen.add(picture);
    if (chosen.size < PICTURES_EACH) return say();
    const work = workBehind(worksNamed(task, name), [...chosen]);
    chosen.clear();
    return typeof work === "string" ? say(words.classroom.guesses[work]) : found(work);
  }
  openScreen({
    kind: "classroom",
    staysOpen: true,
    title: () => words.classroom.beenHere,
    content: () => [
      html`<p>${words.classroom.tapYours}</p>`,
      html`<div class="picture-choices">${PICTURES.map(
        (picture) =>
          html`<button type="button" data-class-choice=${picture} aria-pressed=${chosen.has(picture)} @click=${() => choose(picture)}>${pictureView(picture)}</button>`,
      )}</div>`,
      note(words.classroom.apartNote),
    ],
    actions: () => button(words.classroom.startApart, startApart),
  });
}

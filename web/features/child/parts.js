// What the path's screens are made of. Their words are for the parent and for a screen reader.
import { html } from "lit-html";
import { sideName } from "../../household/decks/index.js";
import { people } from "../../household/people.js";
import { faceOf } from "../../household/who/index.js";
import { words } from "../../words/language.js";
import { ICONS } from "./icons.js";

/** @type {(picture: unknown, label: string, click: () => unknown, kind?: string) => unknown} */
export const pictureButton = (picture, label, click, kind = "") =>
  html`<button type="button" class="child-button ${kind}" aria-label=${label} @click=${click}>${picture}</button>`;

/** @param {() => unknown} click */
export const goButton = (click, label = words.child.next) =>
  pictureButton(ICONS.play, label, click, "primary go");

/** @param {string} picture */
export const sticker = (picture) =>
  html`<span class="child-sticker" role="img" aria-label=${sideName(picture, 0)}>${picture}</span>`;

/** @param {string} child */
export const gladFace = (child) => faceOf(people.get(child) ?? { name: "", animal: null }, "glad");

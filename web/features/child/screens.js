// The path's screens. Their words are for the parent and for a screen reader: a child needs none.
import { html, nothing } from "lit-html";
import { BUILT_IN_GROUPS, builtInTitle, sideName } from "../../household/decks/index.js";
import { soundOn } from "../../platform/preferences.js";
import { speechOn } from "../../platform/speech.js";
import { switchSound } from "../../table/index.js";
import { button, note, switchButton } from "../../ui/controls.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { ANIMALS, animal, animalChooser, animalName, isAnimal } from "../characters/index.js";
import { switchSpeech } from "../decks/index.js";
import { currentChild, setCurrentChild, stickersOf } from "./children.js";
import { playNext } from "./games.js";
import { ICONS } from "./icons.js";

/** @import { Table } from "../../table/index.js" */
/** @import { Path } from "./games.js" */

export const THEMES = BUILT_IN_GROUPS.find(({ name }) => name === "pictures")?.decks ?? [];

/** @param {unknown} child */
const animalOr = (child) => (isAnimal(child) ? child : ANIMALS[0]);

/** @type {(picture: unknown, label: string, click: () => unknown, kind?: string) => unknown} */
export const pictureButton = (picture, label, click, kind = "") =>
  html`<button type="button" class="picture-button ${kind}" aria-label=${label} @click=${click}>${picture}</button>`;

/** @param {() => unknown} click */
export const goButton = (click, label = words.child.next) =>
  pictureButton(ICONS.play, label, click, "primary go");

/** @param {string} picture */
const sticker = (picture, count = 1) =>
  html`<span class="sticker" role="img" aria-label=${sideName(picture, 0)} data-count=${count > 1 ? count : nothing}>${picture}</span>`;

/** @param {string} child */
export function openBook(child) {
  function content() {
    const stickers = stickersOf(child);
    const pages = [...new Set(stickers)].map((picture) =>
      sticker(picture, stickers.filter((one) => one === picture).length),
    );
    return html`<div class="owner">${animal(animalOr(child), "glad")}</div>
      <div class="stickers">${pages}<span class="sticker next" aria-hidden="true">?</span></div>`;
  }
  const screen = openScreen({
    kind: "child",
    title: () => words.child.bookOf(animalName(animalOr(child))),
    content,
    actions: () => goButton(() => screen.close(), words.child.back),
  });
}

/** @param {Table} table */
export function openThemes(table) {
  const child = () => animalOr(currentChild());

  let isFaceUp = table.game.activity?.isFaceUp === true;

  /** @param {boolean} isOn */
  function turnCards(isOn) {
    isFaceUp = isOn;
    screen.redraw();
  }

  function soundSwitch() {
    const isOn = soundOn.get() && speechOn.get();
    function change() {
      switchSound(!isOn);
      switchSpeech(!isOn);
      screen.redraw();
    }
    return html`<button type="button" role="switch" aria-checked=${isOn} @click=${change}>
      ${isOn ? ICONS.sound : ICONS.silence}<span>${words.child.sound}</span>
    </button>`;
  }

  /** @param {string | null} chosen */
  function choose(chosen) {
    if (chosen) setCurrentChild(chosen);
    screen.redraw();
  }

  function content() {
    const themes = THEMES.map(({ id, cover }) =>
      button(html`<i aria-hidden="true">${cover[0]}</i>${builtInTitle(id)}`, () =>
        playNext(table, { feature: "child", child: child(), theme: id, isFaceUp }),
      ),
    );
    return html`
      <div class="themes">${themes}</div>
      <div class="side-by-side">${soundSwitch()}${pictureButton(ICONS.book, words.child.book, () => openBook(child()))}</div>
      <div>${animalChooser({ chosen: child(), choose, label: words.child.who })}${note(words.child.who)}</div>
      ${switchButton(words.child.faceUp, isFaceUp, turnCards)}`;
  }
  const screen = openScreen({
    kind: "child",
    title: () => words.child.choose,
    content,
    staysOpen: true,
  });
}

/**
 * @param {Table} table
 * @param {Path} path
 * @param {string} won
 */
export function openPrize(table, path, won) {
  openScreen({
    kind: "child prize",
    title: () => words.child.done,
    content: () =>
      html`<div class="owner">${animal(animalOr(path.child), "glad")}${sticker(won)}</div>`,
    actions: () => [
      goButton(table.again),
      pictureButton(ICONS.book, words.child.book, () => openBook(path.child)),
    ],
    staysOpen: true,
  });
}

/** The way out takes a second, deliberate tap on words. @param {Table} table */
export function openWayOut(table) {
  async function leave() {
    await table.deal({ query: "" });
    await table.open("menu");
  }
  const screen = openScreen({
    kind: "child",
    title: () => words.child.forParents,
    content: () => [html`<p>${words.child.about}</p>`, button(words.child.leave, leave, "leave")],
    actions: () => goButton(() => screen.close(), words.child.back),
  });
}

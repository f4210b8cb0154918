// Choosing how the table looks: the playing cards, their backs and the cloth.
import { html } from "lit-html";
import {
  BACKS,
  CLOTHS,
  chooseCardLook,
  chooseLook,
  currentCardLook,
  currentLook,
  loadDressing,
} from "../../table/index.js";
import { switchButton } from "../../ui/controls.js";
import { words } from "../../words/language.js";
import "./looks.css";

/** @import { Table } from "../../table/index.js" */
/** @typedef {"back" | "cloth"} Kind */

/**
 * @param {Kind} kind
 * @param {string} name
 */
export const lookName = (kind, name) => words.looks[kind].names[name];

/**
 * A small picture of one.
 * @param {Kind} kind
 * @param {string} name
 */
export const lookSample = (kind, name) =>
  kind === "back"
    ? html`<span class="looks-sample back-sample" data-back=${name}></span>`
    : html`<span class="looks-sample cloth-sample" data-cloth=${name}></span>`;

/**
 * Every back, or every cloth, to choose from.
 * @param {Kind} kind
 * @param {() => void} redraw
 * @param {(name: string) => string | undefined} [lock] Says what would bring one that cannot be chosen yet.
 */
export function lookChooser(kind, redraw, lock) {
  /** @param {string} name */
  function choice(name) {
    const needs = lock?.(name);
    function choose() {
      if (!needs) chooseLook(kind, name);
      redraw();
    }
    return html`<button type="button" aria-pressed=${name === currentLook(kind)} aria-disabled=${!!needs} @click=${choose}>
      ${lookSample(kind, name)}${lookName(kind, name)}<small>${needs}</small>
    </button>`;
  }
  const { title } = words.looks[kind];
  return html`<section><h3>${title}</h3><div class="looks-chooser" role="group" aria-label=${title}>${(kind === "back" ? BACKS : CLOTHS).map(choice)}</div></section>`;
}

/**
 * @param {Table} table
 * @param {() => void} redraw
 */
export function settings(table, redraw) {
  return /** @type {const} */ (["plain", "classic"]).map((look) =>
    switchButton(words.looks[look], currentCardLook() === look, async (isOn) => {
      chooseCardLook(isOn ? look : "usual");
      redraw();
      await loadDressing();
      table.refresh();
    }),
  );
}

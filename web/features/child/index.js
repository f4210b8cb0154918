// A path for a child who cannot read: choose pictures, play, get a sticker, and go on.

import { html, nothing } from "lit-html";
import { listSlots } from "../../table/index.js";
import { card, person, scene, star } from "../../ui/art.js";
import { raiseShield } from "../../ui/shield.js";
import { otherLanguage, words } from "../../words/language.js";
import { dressSeats } from "../characters/index.js";
import { currentChild, gamesOf } from "./children.js";
import { noteGame, playNext } from "./games.js";
import { ICONS } from "./icons.js";
import {
  goButton,
  openBook,
  openPrize,
  openThemes,
  openWayOut,
  pictureButton,
  THEMES,
} from "./screens.js";
import "./child.css";

/** @import { Hooks, Table } from "../../table/index.js" */
/** @import { Path } from "./games.js" */

export { backup } from "./children.js";
export { openThemes as open };

export const start = () => dressSeats("child", ({ child }) => [{ animal: child }]);

/** @type {Hooks["menu"]} */
export function menu(table) {
  const art = scene(person(1, 14, 0.7), card(44, -8, star), card(72, 8, star));
  return [
    { group: "together", order: 2, title: words.child.title, art, take: () => openThemes(table) },
  ];
}

/** Only on the page as it opens. @type {Hooks["offer"]} */
export function offer(table) {
  const { setup, origin } = table.game.view;
  const hasPlayed = gamesOf(currentChild()).length > 0;
  return hasPlayed && setup.query === "" && origin === "fresh"
    ? { label: words.child.offer, take: () => openThemes(table) }
    : null;
}

/**
 * In place of the toolbar. Nothing in it ends the game.
 * @param {Table} table
 * @param {Path} path
 */
function bar(table, { child, theme }) {
  const said = words.child;
  const cover = THEMES.find(({ id }) => id === theme)?.cover[0];
  return html`<div class="child-bar">
    ${pictureButton(cover, said.choose, () => openThemes(table))}
    ${pictureButton(ICONS.book, said.book, () => openBook(child))}
    ${table.game.view.over ? goButton(table.again) : nothing}
    <button type="button" class="for-parents" lang=${otherLanguage()} @click=${() => table.switchLanguage(otherLanguage())}>${words.otherLanguage}</button>
    ${pictureButton(ICONS.lock, said.forParents, () => openWayOut(table), "for-parents")}
  </div>`;
}

/** @type {Hooks["host"]} */
export function host(table, activity) {
  const path = /** @type {Path} */ (activity);
  const { classList } = document.documentElement;
  classList.add("on-childs-path");
  return {
    isUnrecorded: true,
    bar: () => bar(table, path),
    again: () => playNext(table, path),
    showEnding() {
      const won = noteGame(table, path);
      if (won) openPrize(table, path, won);
      raiseShield();
    },
    leave() {
      noteGame(table, path);
      classList.remove("on-childs-path");
    },
  };
}

/** A child cannot read Continue, so a reload goes on by itself. @type {Hooks["reopen"]} */
export function reopen(table, activity) {
  const last = listSlots().find(
    (saved) => "activity" in saved && saved.activity?.child === activity.child,
  );
  return last && !last.over
    ? table.resume(last.slot)
    : playNext(table, /** @type {Path} */ (activity));
}

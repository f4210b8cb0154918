// Decks: what the table and other features ask of them. A deck's link waits for this file, so the
// screens come later, with a tap.
import { nothing, svg } from "lit-html";
import { titleOf } from "../../household/decks/index.js";
import { speechOn } from "../../platform/speech.js";
import { card, path, scene, star } from "../../ui/art.js";
import { switchButton } from "../../ui/controls.js";
import { loadTopics, words } from "../../words/language.js";
import { offerNewer } from "./cards.js";
import { switchSpeech } from "./faces/read-aloud.js";
import { pairList } from "./pair-list.js";

/** @import { Hooks, Table } from "../../table/index.js" */

export { cardsFor, readLink } from "./cards.js";
export { canDraw } from "./faces/emoji.js";
export { facesOf } from "./faces/faces.js";
export { canSay, saySide, switchSpeech } from "./faces/read-aloud.js";
export { sideView } from "./faces/side.js";
export { cardsButton } from "./picker/cards-button.js";
export { coverOf, coverView } from "./picker/covers.js";
export { pairList };

const screens = () => loadTopics().then(() => import("./screens.js"));

/**
 * The library, unless the subject names another screen.
 * @param {Table} table
 * @param {import("./screens.js").Subject} [subject]
 */
export const open = async (table, subject) => (await screens()).openSubject(table, subject);

/**
 * @param {Table} table
 * @param {import("./picker/screen.js").Wanted} wanted
 */
export const pickDeck = async (table, wanted) =>
  (await import("./picker/screen.js")).openPicker(table, wanted);

const plainCells = () => import("./lists/plain-cells.js");

/**
 * @param {string} text
 * @param {{ separator?: string }} [chosen]
 */
export const cellsOfText = async (text, chosen) => (await plainCells()).cellsOfText(text, chosen);

/** @param {File} file */
export const cellsOfFile = async (file) => (await plainCells()).cellsOfFile(file);

/**
 * @param {Table} table
 * @param {import("../../platform/address.js").Address} address
 */
export async function openLink(table, { fragment }) {
  // With more in its fragment, a link is another feature's, and means exactly these words.
  // The first pick does not wait for the library's answer.
  if (fragment.has("deck") && [...fragment].length === 1) offerNewer(table);
  if (fragment.has("library") || fragment.has("decks"))
    await (await screens()).openMarked(table, fragment);
}

const letter = svg`<text y="6" font-size="18" font-weight="700">あ</text>`;

/** @type {Hooks["menu"]} */
export function menu(table) {
  const said = words.decks;
  const { deck } = table.game;
  const art = scene(
    card(17, -6, star),
    card(45, 0, letter),
    card(73, 6, path("ink", "M-6 0h12M0-6v12")),
  );
  /** @type {import("../../table/index.js").MenuEntry[]} */
  const entries = [{ group: "learn", order: 2, title: said.title, art, take: () => open(table) }];
  if (deck && !deck.isPart) {
    const take = () => open(table, { deck });
    entries.push({ group: "resume", order: 5, title: titleOf(deck), detail: said.onTable, take });
  }
  return entries;
}

/** @param {Table} table @param {() => void} redraw */
export function settings(table, redraw) {
  if (!["deck", "pictures"].includes(table.game.view.setup.faces)) return nothing;
  return switchButton(words.decks.readAloud, speechOn.get(), (isOn) => {
    switchSpeech(isOn);
    redraw();
  });
}

/** @type {Hooks["ending"]} */
export const ending = (table) => ({ section: pairList(table) });

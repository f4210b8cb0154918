import { entry, section } from "../../../ui/legacy/controls.js";
import { button, fill, node } from "../../../ui/dom.js";
import { openModal, sayInModal } from "../../../ui/legacy/modal.js";
import { words } from "../../../words/language.js";
import { isolated } from "../../../words/phrases.js";
import { archive } from "../../records/index.js";
import { BUILT_IN } from "../built-in/index.js";
import { editDeck, openEditor } from "../editor/screen.js";
import { drawSide } from "../faces/faces.js";
import { withoutReadings } from "../faces/ruby.js";
import { titleOf } from "../names.js";
import { dropUnusedPhotos, libraryEntries, putEntry, removeEntry } from "../storage.js";
import { sayWithUndo } from "./controls.js";
import { playDeck } from "./games.js";
import { openHandOut } from "./hand-out.js";

/** @import { App } from "../../../table/game-table.js" */
/** @import { Deck } from "../deck.js" */
/** @import { Entry } from "../storage.js" */

/** The row that stands for a built-in deck, where its first would be dull. @type {Record<string, number>} */
const SAMPLE_ROWS = { pictures: 86, hiragana: 1, english: 34, sums: 23, kuku: 59, prefectures: 3 };

/**
 * @param {App} app
 * @param {Deck} deck
 */
function builtInTile(app, deck) {
  const row = /** @type {string[]} */ (deck.rows[SAMPLE_ROWS[deck.id] ?? 0]);
  const cards = row.map((side) => node("i", {}, ...drawSide(withoutReadings(side))));
  const sample = node("span", { "aria-hidden": true }, ...cards);
  return button({ click: () => playDeck(app, deck) }, sample, titleOf(deck));
}

/**
 * @param {App} app
 * @param {Entry} stored
 * @param {() => Promise<void>} changed
 */
function entryRow(app, stored, changed) {
  const [said, { deck }] = [words.decks, stored];
  const title = titleOf(deck);
  async function remove() {
    await removeEntry(stored.id);
    await changed();
    sayWithUndo(said.deleted(isolated(title)), async () => {
      if (!(await putEntry(stored))) sayInModal(said.notSaved);
      await changed();
    });
    /** @type {HTMLElement | null} */ (document.querySelector(".message button"))?.focus();
  }
  /** @param {string} label @param {() => unknown} click */
  const action = (label, click) => button({ click, "aria-label": `${label}: ${title}` }, label);
  return node(
    "li",
    {},
    entry(title, words.pairs(deck.rows.length), () => playDeck(app, deck)),
    action(said.handOut, () => openHandOut(app, deck)),
    action(said.edit, () => editDeck(app, deck)),
    action(said.delete, remove),
  );
}

/** A person's own decks and the built-in ones, each a tap from a game. @param {App} app */
export async function openDecks(app) {
  const said = words.decks;
  const own = node("ul", { class: "own-decks" });
  const show = async () =>
    fill(own, ...(await libraryEntries()).map((stored) => entryRow(app, stored, show)));
  await show();
  openModal({
    kind: "decks library",
    title: said.title,
    content: [
      section(said.own, button({ class: "primary", click: () => openEditor(app) }, said.make), own),
      section(
        said.readyMade,
        node("div", { class: "built-in" }, ...BUILT_IN.map((deck) => builtInTile(app, deck))),
      ),
    ],
  });
  // If the records cannot be read, nothing is known to be unused.
  archive.decksInUse().then(
    (ids) => dropUnusedPhotos(ids.add(app.game.view.setup.deck)),
    () => {},
  );
}

// What the menu and the result show of the deck on the table.

import { speechOn, switchSpeech } from "../../../platform/speech.js";
import { section, switchButton } from "../../../ui/legacy/controls.js";
import { button, node, setAttributes } from "../../../ui/dom.js";
import { sayInModal } from "../../../ui/legacy/modal.js";
import { words } from "../../../words/language.js";
import { builtInDeck } from "../built-in/index.js";
import { drawSide } from "../faces/faces.js";
import { titleOf } from "../names.js";
import { isInLibrary, saveToLibrary } from "../storage.js";
import { openHandOut } from "./hand-out.js";

/** @import { App } from "../../../table/game-table.js" */
/** @import { Deck } from "../deck.js" */

/** It shows only for a deck that the library lacks, such as one that came by link. @param {Deck} deck */
function keepButton(deck) {
  const click = async () =>
    sayInModal((await saveToLibrary(deck)) ? words.decks.kept : words.decks.notSaved);
  const control = button({ hidden: true, click }, words.decks.keep);
  if (!builtInDeck(deck.id))
    isInLibrary(deck.id).then((hidden) => setAttributes(control, { hidden }));
  return control;
}

/** For the menu: reading aloud, handing out, and adding to the library, where each applies. @param {App} app */
export function deckSection(app) {
  const { deck, view } = app.game;
  const speech = switchButton(words.decks.readAloud, speechOn.get(), switchSpeech);
  if (!deck) return view.setup.faces === "pictures" && speech;
  const handOut = button({ click: () => openHandOut(app, deck) }, words.decks.handOut);
  return section(
    titleOf(deck),
    node("div", { class: "choices deck-choices" }, speech, handOut, keepButton(deck)),
  );
}

/** A finished game's pairs, those missed most first. Null unless it had a deck. @param {App} app */
export function pairList(app) {
  const { deck, view } = app.game;
  const pairs = deck && app.engine.pairsByMisses();
  if (!deck || !Array.isArray(pairs)) return null;
  const items = pairs.map(({ number, misses }) => {
    const sides = deck.rows[number - 1].map((side) =>
      node("bdi", {}, ...drawSide(side, words.decks.photo(number))),
    );
    return node("li", {}, ...sides, node("small", {}, words.decks.misses(misses)));
  });
  // Between several players the result lies on the board, which the list would hide.
  return node(
    "details",
    { class: "pair-list", open: view.scores.length === 1 },
    node("summary", {}, words.decks.pairList),
    node("ol", { translate: "no" }, ...items),
  );
}

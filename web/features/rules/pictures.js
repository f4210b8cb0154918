// A turn in three pictures, with cards like those on the table. They are never its own, which would
// give a pair away.
import { html, nothing } from "lit-html";
import { facesOn } from "../../table/index.js";
import { node } from "../../ui/dom.js";
import { words } from "../../words/language.js";
import { pairingOf } from "./phrases.js";

/** @import { Game, Shown } from "../../table/index.js" */

const HAND =
  "M9 13V4.5a1.8 1.8 0 0 1 3.6 0V10l5.6 1.2q2 .5 1.7 2.6L19 21h-9l-5.3-6.2q-.8-1.3.4-2 1-.5 2 .4L9 15z";
const MARKS = { pair: "M12 4a8 8 0 1 0 .1 0z", miss: "m6 6 12 12M18 6 6 18" };

/** A card, its partner, and one that is neither's. @param {Game} game */
function samplesOf(game) {
  const { faces, match } = game.view.setup;
  if (faces === "cards") {
    /** @type {Shown[]} */
    const cards = [
      { kind: "hearts", number: 7 },
      { kind: match === "colour" ? "diamonds" : "spades", number: 7 },
      { kind: "clubs", number: match === "colour" ? 7 : 3 },
    ];
    return cards.map((card) => () => facesOn(game).draw(card));
  }
  const twins = faces === "letters" ? ["A", "A", "B"] : ["★", "★", "●"];
  const texts = pairingOf(game) === "words" ? words.rules.samples : twins;
  return texts.map(
    (text) => () => node("span", { class: text.length > 1 ? "face" : "face letter" }, text),
  );
}

/** @param {Element} [face] None shows its back. */
const card = (face) =>
  html`<span class="card" data-state=${face ? "open" : "down"}>${face ?? nothing}</span>`;

/**
 * @param {string} kind
 * @param {string} d
 * @param {unknown[]} cards
 */
const picture = (kind, d, ...cards) =>
  html`<div class="rules-picture" data-step=${kind} aria-hidden="true" translate="no">${cards}<svg viewBox="0 0 24 24"><path d=${d}/></svg></div>`;

/** @param {Game} game */
export function picturesOf(game) {
  const [first, partner, other] = samplesOf(game);
  const isOpen = game.view.setup.faceup === "yes";
  return [
    picture("pick", HAND, card(first()), card(isOpen ? partner() : undefined)),
    picture("pair", MARKS.pair, card(first()), card(partner())),
    picture("miss", MARKS.miss, card(first()), card(other())),
  ];
}

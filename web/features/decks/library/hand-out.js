import { Engine } from "../../../engine/index.js";
import { randomUint32 } from "../../../platform/ids.js";
import { note } from "../../../ui/legacy/controls.js";
import { button, fill, node } from "../../../ui/dom.js";
import { openModal } from "../../../ui/legacy/modal.js";
import { qrCodeOf } from "../../../ui/qr.js";
import { saveFile } from "../../../ui/files.js";
import { words } from "../../../words/language.js";
import { builtInDeck } from "../built-in/index.js";
import { sidesOf } from "../deck.js";
import { writeDeckFile } from "../deck-file.js";
import { titleOf } from "../names.js";
import { printDeck } from "../print/sheets.js";
import { checkbox, LinkField, picker, refill } from "./controls.js";
import { linkToDeck, queryWith } from "./games.js";

/** @import { Deck } from "../deck.js" */

const WAYS = {
  duel: "",
  alone: "players=human",
  timeAttack: "mode=time-attack",
  computer: "players=human,normal",
};

/** @param {string} link */
function codeFor(link) {
  const code = qrCodeOf(link);
  if (!code) return note(words.decks.remarks.noCode);
  const canvas = node("canvas", { role: "img", "aria-label": words.decks.code });
  code.toCanvas(canvas, { off: [255, 255, 255, 255] });
  const click = () => {
    const isLarge = canvas.closest("dialog")?.classList.toggle("projected");
    fill(enlarge, isLarge ? words.decks.shrink : words.decks.enlarge);
  };
  const enlarge = button({ click }, words.decks.enlarge);
  return node("figure", {}, canvas, enlarge);
}

/** @param {Deck} deck */
function save(deck) {
  const title = titleOf(deck);
  const name = `${title.replace(/[\\/:*?"<>|\s…]+/g, " ").trim() || "deck"}.deck.json`;
  const text = writeDeckFile(builtInDeck(deck.id) ? { ...deck, title } : deck);
  saveFile(new File([text], name, { type: "application/json" }));
}

/**
 * A link and its QR code for a way to play the deck, the deck's file, and its cards on paper.
 * @param {import("../../../table/game-table.js").App} app
 * @param {Deck} deck
 */
export function openHandOut(app, deck) {
  const said = words.decks;
  const sides = sidesOf(deck);
  /** The ways to play, by their queries. The game on the table is one. @type {Map<string, string>} */
  const ways = new Map();
  let way = queryWith(deck, app.game.view.setup.baseQuery) ?? "";
  for (const [name, query] of Object.entries({ current: way, ...WAYS })) {
    ways.set(queryWith(deck, query) ?? "", said.ways[/** @type {keyof typeof said.ways} */ (name)]);
  }
  let cards = app.game.deck?.id === deck.id ? app.game.view.setup.cards : "";
  let deal = 0;

  const [code, settings, link] = [
    node("div", { class: "code" }),
    node("div", { class: "pickers" }),
    new LinkField(),
  ];

  async function show() {
    const { setup } = cards ? Engine.choose(way, "cards", cards, sides) : Engine.check(way, sides);
    const options = Engine.options(way, sides);
    if (!setup || "error" in options) return fill(code, note(said.tooShort));
    const sizes = options.cards.values.filter(({ unavailable }) => !unavailable);
    refill(
      settings,
      picker(said.way, [...ways], way, (query) => {
        way = query;
        show();
      }),
      picker(
        said.size,
        sizes.map(({ value }) => [value, said.cards(value)]),
        setup.cards,
        (value) => {
          cards = value;
          show();
        },
      ),
      checkbox(said.sameDeal, deal > 0, (isSame) => {
        deal = isSame ? 1 + (randomUint32() % 99_999) : 0;
        show();
      }),
    );
    link.withdraw();
    const url = await linkToDeck(deck, deal ? `${setup.query}&deal=${deal}` : setup.query);
    link.show(url, deck);
    settings.hidden = !url;
    fill(code, url && codeFor(url));
  }

  openModal({
    kind: "decks hand-out",
    title: said.handOutTitle(titleOf(deck)),
    content: [code, node("div", {}, link.element, settings)],
    actions: [
      button({ click: () => save(deck) }, said.saveFile),
      button({ click: () => printDeck(deck) }, said.print),
    ],
  });
  show();
}

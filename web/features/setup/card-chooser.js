// The one place to choose cards.
import { html, nothing } from "lit-html";
import {
  BUILT_IN_GROUPS,
  builtInTitle,
  isText,
  libraryDecks,
  loadBuiltIn,
  sideName,
  titleOf,
} from "../../household/decks/index.js";
import { button, section } from "../../ui/controls.js";
import { Loaded } from "../../ui/lists.js";
import { openScreen, say } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { fold } from "./controls.js";
import "./card-chooser.css";

/** @import { Setup } from "../../engine/engine.js" */
/** @import { Deck, Side } from "../../household/decks/index.js" */
/** @import { Form } from "./form.js" */

/** @type {Record<string, string[]>} */
const PLAIN_COVERS = {
  cards: ["♠\ufe0e7", "♥\ufe0e7"],
  letters: ["A", "A"],
  pictures: ["🍎", "🍎"],
};
const PHOTO = "📷";
const MOST_LETTERS = 4;
const EMOJI = /^\p{Emoji_Presentation}/u;

/** @param {Side} side */
function sampleOf(side) {
  if (!isText(side)) return PHOTO;
  return EMOJI.test(side) ? side : sideName(side, 1);
}

/** Two small cards. @param {string[]} sides */
function pictureOf(sides) {
  const cards = sides.map((side) => {
    const letters = [...new Intl.Segmenter().segment(side)]
      .slice(0, MOST_LETTERS)
      .map(({ segment }) => segment);
    const width = letters.reduce((sum, letter) => sum + (letter < "\u2700" ? 0.7 : 1), 0);
    return html`<span><i ?data-emoji=${EMOJI.test(side)} .style=${`--width:${width}`}>${letters}</i></span>`;
  });
  return html`<span class="cover" data-suits=${sides === PLAIN_COVERS.cards || nothing} aria-hidden="true" translate="no">${cards}</span>`;
}

/** @param {Deck | Setup["faces"]} cards */
export function coverOf(cards) {
  if (typeof cards === "string")
    return { picture: pictureOf(PLAIN_COVERS[cards]), title: words.setup.kinds[cards] };
  const builtIn = BUILT_IN_GROUPS.flatMap(({ decks }) => decks).find(({ id }) => id === cards.id);
  const sides = builtIn?.cover ?? cards.rows[0].map(sampleOf);
  return { picture: pictureOf(sides), title: titleOf(cards) };
}

/** @param {Form} form */
export function openCardChooser(form) {
  const { draft, table } = form;
  const own = new Loaded(libraryDecks);

  /** @param {Deck | Setup["faces"] | undefined} cards */
  function take(cards) {
    if (!cards || !screen.isOpen) return;
    const isPlayable =
      typeof cards === "string"
        ? draft.choose("faces", cards)
        : draft.choose("deck", cards.id, cards);
    if (!isPlayable) return say(words.setup.unplayable);
    form.change(screen.close);
  }
  /**
   * @param {string} id
   * @param {ReturnType<typeof coverOf>} cover
   * @param {() => unknown} click
   */
  const tile = (id, { picture, title }, click) =>
    html`<button type="button" aria-current=${id === (draft.deck?.id ?? draft.setup.faces)} @click=${click}>${picture}<span>${title}</span></button>`;
  /** @param {unknown[]} tiles */
  const shelf = (tiles) => html`<div class="covers">${tiles}</div>`;

  const plain = () =>
    shelf(
      /** @type {const} */ (["cards", "letters"]).map((faces) =>
        tile(faces, coverOf(faces), () => take(faces)),
      ),
    );

  /** @param {(typeof BUILT_IN_GROUPS)[number]} group */
  function builtIn({ name, decks }) {
    const tiles = decks.map(({ id, cover }) =>
      tile(id, { picture: pictureOf(cover), title: builtInTitle(id) }, async () =>
        take(await loadBuiltIn(id)),
      ),
    );
    const title = words.builtIn.groups[name];
    const hasChosen = decks.some(({ id }) => id === draft.deck?.id);
    return name === "themes"
      ? fold(title, "", shelf(tiles), hasChosen)
      : section(title, shelf(tiles));
  }

  /** @param {Deck[]} decks */
  const library = (decks) =>
    decks.length > 0
      ? section(
          words.setup.ownDecks,
          shelf(decks.map((deck) => tile(deck.id, coverOf(deck), () => take(deck)))),
        )
      : nothing;

  const screen = openScreen({
    kind: "card-chooser",
    title: () => words.setup.cards,
    content: () => [plain(), own.view(library), BUILT_IN_GROUPS.map(builtIn)],
    actions: () => button(words.setup.toLibrary, () => table.open("decks")),
    shown: own.reload,
  });
}

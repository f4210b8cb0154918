// Which cards, and how many.

import { note } from "../../ui/legacy/controls.js";
import { button, fill, node, setAttributes, setText } from "../../ui/dom.js";
import { words } from "../../words/language.js";
import { listDecks, titleOf } from "../decks/index.js";
import { radioGroup, whyNot } from "./controls.js";

/** @import { Deck } from "../decks/deck.js" */
/** @import { Setup } from "../../engine/engine.js" */
/** @import { Part } from "./controls.js" */
/** @import { Draft } from "./draft.js" */

const SAMPLES = { cards: "07", letters: "A", pictures: "🍎", deck: "あ" };

/** @param {string} value */
function facesLabel(value) {
  const faces = /** @type {Setup["faces"]} */ (value);
  const sample = node("i", { "aria-hidden": true, translate: "no", class: faces }, SAMPLES[faces]);
  return [sample, words.setup.kinds[faces]];
}

/** @param {Draft} draft @returns {Part} */
export function cardsPart(draft) {
  const problem = note();
  problem.role = "status";
  /** The deck on the table may have come from a link, or have been edited since. */
  const own = draft.deck ? [draft.deck] : [];
  const decks = listDecks().then((listed) => {
    const all = [...own.filter(({ id }) => !listed.some((deck) => deck.id === id)), ...listed];
    fill(select, ...all.map((deck) => node("option", { value: deck.id }, titleOf(deck))));
    draw();
    return all;
  });
  /** @param {Deck} deck */
  const take = (deck) => draft.choose("deck", deck.id, deck);
  async function takeSelected() {
    const { value } = select;
    // The list is empty until the library has been read.
    const deck = (await decks).find(({ id }) => id === value);
    setText(problem, deck && take(deck) ? words.setup.unplayable : "");
  }
  const select = node("select", {
    class: "which-deck",
    "aria-label": words.setup.whichDeck,
    change: takeSelected,
  });

  const faces = radioGroup(
    words.setup.cards,
    draft.table.faces.values.map(({ value }) => value),
    facesLabel,
    async (value) => {
      fill(problem);
      if (value === "deck") (await decks).some((deck) => !take(deck));
      else draft.choose("faces", value);
    },
  );
  function draw() {
    faces.draw(draft.setup.faces);
    select.hidden = !draft.deck;
    select.value = draft.setup.deck;
  }
  faces.box.append(select, problem);
  return { box: faces.box, draw };
}

/** @param {Draft} draft @returns {Part} */
export function sizePart(draft) {
  const { setup } = words;
  const sizes = () => draft.table.cards.values;
  const current = () => sizes().findIndex(({ value }) => value === draft.setup.cards);
  const [shown, reason] = [node("output"), note()];
  reason.role = "status";

  /** Past the last size on offer, that one is taken, and the reason is given. @param {number} index */
  function resize(index) {
    const largest = sizes().findLastIndex(({ unavailable }) => !unavailable);
    draft.choose("cards", sizes()[Math.max(0, Math.min(index, largest))].value);
    setText(reason, whyNot(sizes()[index], setup.cardCount(sizes()[index]?.value)));
  }
  const slider = node("input", {
    type: "range",
    max: sizes().length - 1,
    "aria-label": setup.size,
    input: () => resize(slider.valueAsNumber),
  });
  /** @type {(by: number, label: string, sign: string) => HTMLElement} */
  const stepper = (by, label, sign) =>
    button({ "data-repeats": "", "aria-label": label, click: () => resize(current() + by) }, sign);

  const row = node(
    "div",
    { class: "size" },
    stepper(-1, setup.fewer, "−"),
    slider,
    stepper(1, setup.more, "+"),
  );
  return {
    box: node("fieldset", {}, node("legend", {}, setup.size, " ", shown), row, reason),
    draw() {
      const text = setup.cardCount(draft.setup.cards);
      setText(shown, text);
      setAttributes(slider, { "aria-valuetext": text });
      slider.valueAsNumber = current();
      fill(reason);
    },
  };
}

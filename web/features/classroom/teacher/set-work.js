// Making an assignment of a deck.
import { html, nothing } from "lit-html";
import { Engine } from "../../../engine/index.js";
import {
  isBuiltIn,
  pairsThatFit,
  payloadOf,
  sidesOf,
  titleOf,
} from "../../../household/decks/index.js";
import { chosenRelay } from "../../../platform/relay-address.js";
import { button, note, switchButton } from "../../../ui/controls.js";
import { relayChoice } from "../../../ui/relay-choice.js";
import { openScreen, say } from "../../../ui/screens.js";
import { words } from "../../../words/language.js";
import { keysOf } from "../envelope.js";
import { LIMITS } from "../limits.js";
import { paperOf } from "../marking.js";
import { MOST_PAIRS } from "../terms.js";
import { classListField, showAssignment } from "./screen.js";

/**
 * @param {import("../../../table/index.js").Table} table
 * @param {import("../../../household/decks/index.js").Deck} deck
 */
export async function setWork(table, deck) {
  if (!isBuiltIn(deck.id) && !(await payloadOf(deck))) return say(words.classroom.noLink);
  const draft = {
    isFaceUp: true,
    usesRelay: true,
    from: 1,
    to: Math.min(deck.rows.length, LIMITS.words),
    classList: "",
  };
  /** @param {Partial<typeof draft>} changes */
  function change(changes) {
    Object.assign(draft, changes);
    screen.redraw();
  }

  /** Undefined while the rows asked for make no game. */
  function termsOf() {
    const { isFaceUp, usesRelay, from: first, to } = draft;
    const rows = deck.rows.slice(first - 1, to);
    const count = to - first + 1;
    if (first < 1 || count < 2 || count !== rows.length || count > LIMITS.words) return undefined;
    const relay = (usesRelay && chosenRelay()) || "";
    const terms = {
      deck: deck.id,
      isFaceUp,
      first,
      count,
      size: pairsThatFit(rows, MOST_PAIRS),
      relay,
    };
    return paperOf(Engine, terms, sidesOf(deck)) && terms;
  }

  async function create() {
    const terms = termsOf();
    if (!terms) return say(words.classroom.badRange(LIMITS.words));
    screen.close();
    /** @type {import("./storage.js").Assignment} */
    const assignment = {
      keys: keysOf(),
      terms,
      deck,
      at: Date.now(),
      classList: draft.classList,
    };
    await showAssignment(table, assignment, { isNew: true });
  }

  /** @param {"from" | "to"} end */
  function rowField(end) {
    /** @param {{ target: HTMLInputElement }} event */
    const input = ({ target }) => change({ [end]: target.valueAsNumber });
    return html`<label class="field">${words.classroom[end]}<input type="number" min="1" max=${deck.rows.length} value=${draft[end] || nothing} @input=${input}></label>`;
  }

  const screen = openScreen({
    kind: "classroom",
    staysOpen: true,
    title: () => words.classroom.setWork,
    content() {
      const said = words.classroom;
      const terms = termsOf();
      const byRelay = switchButton(said.byRelay, draft.usesRelay, (usesRelay) =>
        change({ usesRelay }),
      );
      return [
        note(titleOf(deck)),
        html`<p role="status">${terms ? said.task(terms.count, terms.isFaceUp) : said.badRange(LIMITS.words)}</p>`,
        classListField("", (classList) => change({ classList })),
        note(draft.usesRelay && chosenRelay() ? said.comesByRelay : said.comesByLink),
        html`<details><summary>${said.options}</summary><div class="stored">${[
          switchButton(said.faceUp, draft.isFaceUp, (isFaceUp) => change({ isFaceUp })),
          html`<div class="button-row">${rowField("from")}${rowField("to")}</div>`,
          chosenRelay() ? byRelay : nothing,
          draft.usesRelay ? relayChoice(() => screen.redraw()) : nothing,
        ]}</div></details>`,
      ];
    },
    actions: () => button(words.classroom.create, create, "primary"),
  });
}

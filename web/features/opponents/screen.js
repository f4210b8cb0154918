import { html, nothing } from "lit-html";
import { Engine } from "../../engine/index.js";
import { isBuiltIn, sidesOf, titleOf } from "../../household/decks/index.js";
import { button, note, section, switchButton } from "../../ui/controls.js";
import { Loaded } from "../../ui/lists.js";
import { openScreen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { isolated, levelName } from "../../words/phrases.js";
import { setupDetails } from "../../words/setup-phrases.js";
import { robot } from "../characters/index.js";
import { nameOf, personNamed, YOU } from "../people/index.js";
import { records } from "../records/index.js";
import { nameChips, open as openSetup } from "../setup/index.js";
import {
  begin,
  hasJustRight,
  JUST_RIGHT,
  listSittings,
  newSitting,
  peopleOf,
  playersValue,
  progressOf,
  setupOf,
} from "../sitting/index.js";
import "./opponents.css";

/** @import { Level } from "../../engine/engine.js" */
/** @import { Table } from "../../table/index.js" */
/** @import { Deck } from "../../household/decks/index.js" */
/** @import { Request } from "../sitting/index.js" */

/** The setup has the ranks too. */
const LEVELS = /** @type {const} */ (["easy", "normal", "hard", "master"]);

/** Whoever last played ぴったり, or else any computer. */
function lastChallenger() {
  const alone = listSittings().filter((sitting) => peopleOf(sitting).length === 1);
  const last = alone.find(hasJustRight) ?? alone[0];
  return last?.seats[peopleOf(last)[0]].person ?? YOU;
}

/**
 * Nothing of the game before comes into it.
 * @param {string} person
 * @param {Level | typeof JUST_RIGHT} level
 * @param {Deck} [deck]
 * @returns {Request}
 */
function requestFor(person, level, deck) {
  const justRight = level === JUST_RIGHT || undefined;
  const seated = `players=${playersValue(["human", level])}`;
  const withDeck = deck && Engine.choose(seated, "deck", deck.id, sidesOf(deck)).setup;
  return {
    query: withDeck?.query ?? seated,
    seats: [{ person }, { person: null, justRight }],
    evensUp: false,
  };
}

/** @param {Table} table */
export function openOpponents(table) {
  const onTable = /** @type {Deck | undefined} */ (table.game.deck);
  const deckAtHand = onTable?.isPart ? undefined : onTable;
  let deck = deckAtHand && !isBuiltIn(deckAtHand.id) ? deckAtHand : undefined;
  let person = lastChallenger();
  const names = new Loaded(() => records.namesUsed());
  const progress = new Loaded(() => progressOf(person));
  const firstName = nameOf(person);

  /** @param {Level | typeof JUST_RIGHT} level @param {string} name @param {string} detail */
  function opponent(level, name, detail) {
    const play = () => begin(table, newSitting(requestFor(person, level, deck)), deck);
    return html`<button type="button" data-level=${level} @click=${play}>${robot(level)}<b>${name}</b> <small>${detail}</small></button>`;
  }

  function opponents() {
    const { justRight, matching, styles } = words.opponents;
    const rank = progress.value ? levelName(progress.value.opponent) : "…";
    return html`<div class="levels">${opponent(JUST_RIGHT, justRight, matching(isolated(nameOf(person)) || words.status.you, rank))}${LEVELS.map((level) => opponent(level, words.levels[level], styles[level]))}</div>`;
  }

  function people() {
    const offered = [...new Set([firstName, nameOf(YOU), ...(names.value ?? [])])];
    if (offered.length < 2) return nothing;
    /** @param {string} name */
    function choose(name) {
      person = personNamed(name);
      progress.reload();
    }
    return section(words.setup.seats, nameChips(offered, [nameOf(person)], choose));
  }

  function cards() {
    const details = setupDetails(setupOf(requestFor(person, JUST_RIGHT, deck)));
    /** @param {boolean} isOn */
    function carry(isOn) {
      deck = isOn ? deckAtHand : undefined;
      screen.redraw();
    }
    return [
      deckAtHand
        ? switchButton(words.opponents.withDeck(titleOf(deckAtHand)), Boolean(deck), carry)
        : nothing,
      note(words.opponents.cards(deck ? titleOf(deck) + words.dot + details : details)),
    ];
  }

  const toSetup = () => openSetup(table, requestFor(person, JUST_RIGHT, deck));
  const screen = openScreen({
    kind: "opponents",
    title: () => words.opponents.title,
    content: () => [people(), cards(), opponents()],
    actions: () => button(words.opponents.toSetup, toSetup),
    shown: () => Promise.all([names.reload(), progress.reload()]),
  });
}

// A puzzle on the table.
import { html } from "lit-html";
import { keepDay } from "../../household/days.js";
import { keepAnswer } from "../../household/puzzles.js";
import { announce, facesOn, hasRealCards } from "../../table/index.js";
import { words } from "../../words/language.js";
import { scoreLine } from "../../words/phrases.js";
import { openHint, titleOf } from "./course.js";
import { openVerdict } from "./verdict.js";
import "./puzzle.css";

/** @import { Puzzle } from "../../engine/puzzle.js" */
/** @import { Host, Kind, Table } from "../../table/index.js" */

/** @param {Table} table */
const puzzleOn = (table) => /** @type {Puzzle} */ (table.engine.puzzle());

/** As the cards have them. @param {Table} table */
const unseenOn = (table) =>
  puzzleOn(table).unseen.map((number) =>
    number === 1 && hasRealCards(table.game.view) ? "A" : `${number}`,
  );

/** @param {Table} table */
function bar(table) {
  const { faint, unseen } = words.puzzle;
  const chips = unseenOn(table).map((index) => html`<i>${index}</i> `);
  return html`<div class="puzzle-bar"><p>${faint}</p><p ?hidden=${chips.length === 0}>${unseen} <span translate="no">${chips}</span></p></div>`;
}

/** All that the eye takes in at once. @param {Table} table */
function readOut(table) {
  const { game } = table;
  const { puzzle, board, comma } = words;
  const showing = game.view.cards.flatMap((card, place) => {
    if (card.state !== "up" && card.state !== "open") return [];
    const state = card.state === "up" ? board.up : board.seen;
    return [table.placeOf(place), state, facesOn(game).name(card)].join(comma);
  });
  const { number, asks } = puzzleOn(table);
  const unseen = puzzle.unseen + comma + unseenOn(table).join(comma);
  announce(titleOf(number), scoreLine(game), ...showing, unseen, puzzle.asks[asks]);
}

/** @param {Table} table @returns {Host} */
function host(table) {
  const stop = table.on("changed", () => {
    const { number, answer } = puzzleOn(table);
    if (!answer) return;
    stop();
    const { person } = table.game.seats[0];
    if (person) {
      keepAnswer(person, number, answer.right);
      keepDay(person);
    }
    openVerdict(table, number, answer);
  });
  return {
    status() {
      const { asks, answer } = puzzleOn(table);
      return answer ? undefined : words.puzzle.asks[asks];
    },
    label: () => titleOf(puzzleOn(table).number),
    bar: () => bar(table),
    offer() {
      const { number, answer } = puzzleOn(table);
      return answer
        ? { label: words.puzzle.why, take: () => openVerdict(table, number, answer) }
        : { label: words.puzzle.hint, take: () => openHint(number) };
    },
    leave: stop,
  };
}

/** @type {Kind} */
export const puzzle = { host, dealt: readOut, isUnsaved: true };

// How a game came out: everyone's face and pairs or, alone, the time and the turns.
import { html, nothing } from "lit-html";
import { figures } from "../../ui/figures.js";
import { words } from "../../words/language.js";
import { duration, shortName, statusLine } from "../../words/phrases.js";
import { isRelaxed } from "../daily.js";

/** @import { Content } from "../../ui/screens.js" */
/** @import { Game } from "../table.js" */

const CROWN = "M3 19 1 6l6 4.5L12 2l5 8.5L23 6l-2 13z";

/** @param {Game} game */
export function headlineOf(game) {
  if (game.names.length > 1) return statusLine(game);
  return game.view.phase === "finished" ? words.result.cleared : words.result.timeUp;
}

/**
 * @param {Game} game
 * @param {Content} portrait
 */
function loneResult({ view }, portrait) {
  const cleared = view.phase === "finished";
  const counts = figures([
    !cleared && [words.result.found, `${view.scores[0]} / ${view.pairs}`],
    cleared && !isRelaxed(view) && [words.result.time, duration(view.elapsed)],
    [words.status.turns, `${view.turns}`],
  ]);
  // A race needs the room for its comparison.
  return [view.rival ? nothing : html`<div class="result-face">${portrait}</div>`, counts];
}

/**
 * The winners stand on a higher step.
 * @param {Game} game
 * @param {Content[]} portraits
 */
function podiumOf({ view, names }, portraits) {
  const isDraw = view.winners.length === names.length;
  const places = names.map((_, seat) => {
    const hasWon = !isDraw && view.winners.includes(seat);
    const crown = html`<svg class="crown" viewBox="0 0 24 20" aria-hidden="true"><path d=${CROWN}/></svg>`;
    return html`<li data-seat=${seat + 1} class=${hasWon ? "won" : nothing}>
      <div class="result-face">${hasWon ? crown : nothing}${portraits[seat]}</div>
      <p><span>${shortName({ view, names }, seat)}</span> <b>${words.pairs(view.scores[seat])}</b></p>
    </li>`;
  });
  return html`<ul class="podium">${places}</ul>`;
}

/**
 * @param {Game} game
 * @param {Content[]} [portraits] By seat. Their room is kept until they come.
 */
export const standingsOf = (game, portraits = []) =>
  game.names.length === 1 ? loneResult(game, portraits[0]) : podiumOf(game, portraits);

import { words } from "../words/language.js";
import { dailyLabel, faceName, scoreLine, statusLine } from "../words/phrases.js";
import { byId, html } from "./dom.js";

/** @import { GameEvent } from "../engine.js" */
/** @import { Game } from "../play/game.js" */

/** Lines stay for a while, as a screen reader may drop one that is removed before it is spoken. */
const LINES_KEPT = 6;

const region = byId("announcer");

/** @param {(string | false)[]} sentences */
export function announce(...sentences) {
  const text = sentences
    .filter(Boolean)
    .join(words.stop)
    .replace(/([！!])[。.]/g, "$1");
  if (!text) return;
  region.append(html("p", {}, text));
  if (region.children.length > LINES_KEPT) region.firstChild?.remove();
}

/**
 * @param {string} opening
 * @param {Game} game Just dealt or continued.
 */
export function announceStart(opening, game) {
  const { turns, secondsLeft } = game.view;
  const clock = secondsLeft !== null && words.speech.clock(secondsLeft);
  announce(opening, dailyLabel(game), turns > 0 && scoreLine(game), clock, statusLine(game));
}

/**
 * @param {GameEvent[]} events
 * @param {Game} game
 * @param {(card: number) => string} placeOf
 */
export function announceEvents(events, game, placeOf) {
  const { view, names } = game;
  const alone = names.length === 1;
  const { speech, status, comma } = words;
  /** @type {Record<GameEvent["type"], (event: GameEvent) => (string | false)[]>} */
  const sentences = {
    flip: ({ seat, value, face }) => {
      const who = view.setup.players[seat] === "human" ? [] : [names[seat]];
      return [[...who, placeOf(value), faceName(face)].join(comma)];
    },
    pair: ({ seat, value }) => [
      speech.pair,
      (alone ? "" : names[seat] + comma) + words.pairs(value),
    ],
    miss: () => [speech.miss, view.awaitsDismissal && speech.dismiss],
    turn: ({ seat }) => [alone ? speech.turnedDown : status.turn(names[seat])],
    clock: ({ value }) => [speech.clock(value)],
    end: () => [statusLine(game), scoreLine(game)],
  };
  announce(...events.flatMap((event) => sentences[event.type](event)));
}

import { byId, fill, node } from "../../ui/dom.js";
import { words } from "../../words/language.js";
import { scoreLine, statusLine } from "../../words/phrases.js";
import { isOwnersGame } from "./kinds.js";

/** @import { GameEvent } from "../../engine/engine.js" */
/** @import { Game } from "../table.js" */

/**
 * Replaces what was said last, so that nothing is read twice and no face stays behind its card.
 * @param {(string | false)[]} sentences
 */
export function announce(...sentences) {
  const text = sentences
    .filter(Boolean)
    .join(words.stop)
    .replace(/([！!])[。.]/g, "$1");
  if (text) fill(byId("announcer"), node("p", {}, text));
}

/** @param {Game} game */
const clockLine = ({ view }) => view.secondsLeft !== null && words.speech.clock(view.secondsLeft);
/** @param {Game} game */
const triesLine = ({ view }) => !!view.triesLeft && words.status.triesLeft(view.triesLeft);
/** @param {Game} game */
const rivalLine = ({ view }) => !!view.rival && words.status.rival(view.rival.pairs);

/**
 * @param {string} opening
 * @param {Game} game Just dealt or continued.
 * @param {string} label
 */
export function announceStart(opening, game, label) {
  const score = game.view.turns > 0 && scoreLine(game);
  announce(opening, label, score, clockLine(game), statusLine(game), triesLine(game));
}

/** The score and whose turn it is, on request. @param {Game} game */
export function announceStanding(game) {
  const status = game.view.phase === "miss" ? words.speech.miss : statusLine(game);
  announce(scoreLine(game), rivalLine(game), clockLine(game), status, triesLine(game));
}

/** @param {string} refusal The engine's reason for ignoring a pick. */
export function announceIgnored(refusal) {
  const reasons = /** @type {Record<string, string>} */ (words.speech.ignored);
  announce(reasons[refusal] ?? reasons.wait);
}

/**
 * @param {GameEvent[]} events
 * @param {Game} game
 * @param {(card: number) => string} placeOf
 */
export function announceEvents(events, game, placeOf) {
  const { view, names, faces } = game;
  const alone = names.length === 1;
  const { speech, status, comma } = words;
  const isFaceUp = view.setup.faceup === "yes";
  const nextTry = isFaceUp ? speech.pickAgain : speech.turnedDown;
  /** @type {Record<string, (event: GameEvent) => (string | false)[]>} */
  const sentences = {
    flip: (flip) => {
      const who = view.setup.players[flip.seat] === "human" ? [] : [names[flip.seat]];
      // A card may have turned down again within the time that these events cover.
      const face = view.cards[flip.value].state === "down" ? [] : [faces.name(flip)];
      return [[...who, placeOf(flip.value), ...face].join(comma)];
    },
    pair: ({ seat, value }) => [
      speech.pair,
      view.run > 1 && !isOwnersGame(view) && status.run(view.run),
      (alone ? "" : names[seat] + comma) + words.pairs(value),
      !alone && !view.over && view.mover === seat && speech.goesOn(names[seat]),
    ],
    miss: () => [isFaceUp ? status.wrongPair : speech.miss, view.awaitsDismissal && speech.dismiss],
    turn: ({ seat }) => [alone ? nextTry : status.turn(names[seat]), triesLine(game)],
    clock: ({ value }) => [speech.clock(value)],
    rival: () => [rivalLine(game)],
    peek: () => [status.peek],
    end: () => [statusLine(game), scoreLine(game)],
  };
  announce(...events.flatMap((event) => sentences[event.type](event)));
}

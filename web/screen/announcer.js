import { words } from "../words/language.js";
import { faceName, scoreLine, statusLine } from "../words/phrases.js";
import { byId, html } from "./dom.js";

/** @import { GameEvent, View } from "../engine.js" */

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
 * @param {GameEvent[]} events
 * @param {View} view
 * @param {string[]} names
 * @param {(card: number) => string} placeOf
 */
export function announceEvents(events, view, names, placeOf) {
  const { speech, status, comma } = words;
  /** @type {Record<GameEvent["type"], (event: GameEvent) => (string | false)[]>} */
  const sentences = {
    flip: ({ seat, value, face }) => {
      const who = view.setup.players[seat] === "human" ? [] : [names[seat]];
      return [[...who, placeOf(value), faceName(face)].join(comma)];
    },
    pair: ({ seat, value }) => [speech.pair(names[seat], words.pairs(value))],
    miss: () => [speech.miss, view.awaitsDismissal && speech.dismiss],
    turn: ({ seat }) => [names.length > 1 ? status.turn(names[seat]) : speech.turnedDown],
    clock: ({ value }) => [speech.clock(value)],
    end: () => [statusLine(view, names), scoreLine(view, names)],
  };
  announce(...events.flatMap((event) => sentences[event.type](event)));
}

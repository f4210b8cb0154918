// The other player's game, played back on the board at the speed it was played.
import { readSave } from "../../engine/index.js";
import { announce, facesOn } from "../../table/index.js";
import { byId } from "../../ui/dom.js";
import { isScreenOpen } from "../../ui/screens.js";
import { words } from "../../words/language.js";
import { statusLine } from "../../words/phrases.js";

/** @import { Card, View } from "../../engine/engine.js" */

/** A longer think is cut short. */
const LONGEST_PAUSE_MS = 2000;

/** @param {Card} card */
const isPicked = ({ state }) => state === "up" || state === "matched";

/**
 * @param {import("../../table/index.js").Table} table It has the same deal.
 * @param {string} save
 */
export function watch(table, save) {
  const viewAt = (/** @type {number} */ elapsed) =>
    /** @type {View} */ (readSave(save).engine?.viewAt(elapsed));
  let view = viewAt(0);
  let timer = 0;

  function draw() {
    const { friend, back, watching } = words.race;
    // Nothing here waits for a tap, whatever the pace was.
    const game = { ...table.game, names: [friend], view: { ...view, awaitsDismissal: false } };
    table.drawInstead(game, { offer: { label: back, take: () => close() }, label: watching });
  }

  /** @param {View} next */
  function show(next) {
    const turned = next.cards.filter(
      (card, place) => isPicked(card) && !isPicked(view.cards[place]),
    );
    view = next;
    draw();
    announce(
      ...turned.map((card) => facesOn(table.game).name(card)),
      view.over && statusLine({ view, names: [""] }),
    );
    wait();
  }

  function wait() {
    const { wakeIn, elapsed } = view;
    if (wakeIn === null) return;
    timer = window.setTimeout(
      () => (document.hidden || isScreenOpen() ? wait() : show(viewAt(elapsed + wakeIn))),
      Math.min(wakeIn, LONGEST_PAUSE_MS),
    );
  }

  const close = table.showAside({ draw, closed: () => clearTimeout(timer) });
  wait();
  announce(words.race.watching);
  byId("offer").focus();
}

// The other player's game, played back on the board at the speed it was played.
import { Engine } from "../../engine/index.js";
import { showEnding } from "../../table/ending.js";
import { announce } from "../../table/view/announcer.js";
import { byId } from "../../ui/dom.js";
import { closeModal, isModalOpen } from "../../ui/legacy/modal.js";
import { words } from "../../words/language.js";
import { statusLine } from "../../words/phrases.js";

/** @import { View } from "../../engine/engine.js" */

/** A longer think is cut short. */
const LONGEST_PAUSE_MS = 2000;

/** @type {InstanceType<typeof Engine> | undefined} */
let recording;

/**
 * @param {import("../../table/game-table.js").App} app
 * @param {string} save
 */
export function watch(app, save) {
  recording ??= new Engine();
  recording.load(save);
  const viewAt = (/** @type {number} */ elapsed) =>
    /** @type {View} */ (recording?.viewAt(elapsed));
  let view = viewAt(0);

  function stop() {
    app.aside = null;
    app.draw();
    showEnding(app);
  }
  const playback = {
    draw() {
      const { friend, back, watching } = words.race;
      // Nothing here waits for a tap, whatever the pace was.
      const game = { ...app.game, names: [friend], view: { ...view, awaitsDismissal: false } };
      app.screen.draw(game, { label: back, take: stop }, watching);
    },
  };

  /** @param {View} next */
  function show(next) {
    const turned = next.cards.filter(
      ({ state }, card) => state !== "down" && view.cards[card].state === "down",
    );
    view = next;
    playback.draw();
    announce(
      ...turned.map((card) => app.game.faces.name(card)),
      view.over && statusLine({ view, names: [""] }),
    );
    wait();
  }

  function wait() {
    const { wakeIn, elapsed } = view;
    if (wakeIn === null) return;
    setTimeout(
      () => {
        if (app.aside !== playback) return;
        if (document.hidden || isModalOpen()) wait();
        else show(viewAt(elapsed + wakeIn));
      },
      Math.min(wakeIn, LONGEST_PAUSE_MS),
    );
  }

  app.aside = playback;
  closeModal();
  show(view);
  announce(words.race.watching);
  byId("offer").focus();
}

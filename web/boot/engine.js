// The second script. It starts the engine while the main script is still downloading.

import { randomUint32 } from "../ids.js";
import { drawPlayingCard } from "../screen/playing-card.js";
import { loadEngine } from "./load-engine.js";

const { boot } = window;

/**
 * Shows the face of a card picked in the default duel before the main script has arrived. That
 * script then deals the same number and replays the pick.
 * @param {import("../engine.js").Engine} engine
 * @param {number} deal
 */
function previewFirstPick(engine, deal) {
  const [card] = boot.pressed;
  if (location.search || !card?.dataset.card) return;
  engine.start("", deal);
  const step = engine.flip(Number(card.dataset.card));
  if ("error" in step) return;
  const [{ face }] = step.events;
  Object.assign(card.dataset, { state: "up", face });
  card.replaceChildren(drawPlayingCard(face));
}

boot.started = loadEngine(`${document.currentScript?.dataset.wasm}`).then(async (Engine) => {
  const [engine, deal] = [new Engine(), randomUint32()];
  boot.onPress = () => previewFirstPick(engine, deal);
  boot.onPress();
  // Taking the board over lays it out afresh, which should not hold up that face.
  await Promise.allSettled(boot.pressed[0]?.getAnimations().map(({ ready }) => ready) ?? []);
  return { engine, check: Engine.check, deal };
});

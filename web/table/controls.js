// What the toolbar, the keys and the rest of the table do.

import { secondPart } from "../boot/second-part.js";
import { readAddress } from "../platform/address.js";
import { chosenLanguage } from "../platform/preferences.js";
import { byId } from "../ui/dom.js";
import { isModalOpen, modalEvents } from "../ui/modal.js";
import { otherLanguage } from "../words/language.js";
import { writeAddress } from "./links.js";
import { openAddress } from "./open-link.js";
import { announceStanding } from "./view/announcer.js";
import { showLanguage } from "./view/table-view.js";
import { otherModeOf } from "./view/toolbar.js";

/** @import { App } from "./app.js" */

/**
 * @param {App} app
 * @param {import("../words/language.js").Language} language
 */
export function switchLanguage(app, language) {
  showLanguage(language);
  chosenLanguage.set(language);
  writeAddress(app.game);
  app.draw();
}

/** @param {App} app */
function wireButtons(app) {
  const actions = {
    reset: () => app.dealer.reset(),
    offer: () => app.screen.offer?.take(),
    "other-mode"() {
      const { view, typedNames: names, deck } = app.game;
      app.dealer.start({ query: `mode=${otherModeOf(view)}`, names, deck });
    },
    language: () => switchLanguage(app, otherLanguage()),
    menu: async () => (await secondPart()).openMenu(app),
    "status-bar": () =>
      app.game.view.awaitsDismissal ? app.dismiss() : announceStanding(app.game),
    stage: (/** @type {Event} */ { target }) =>
      /** @type {Element} */ (target).closest("button, .panel") || app.dismiss(),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}

/** @param {App} app */
function wireKeys(app) {
  byId("board").addEventListener("keydown", ({ key, ctrlKey, altKey, metaKey }) => {
    if (/^s$/i.test(key) && !(ctrlKey || altKey || metaKey)) announceStanding(app.game);
  });
  // From a button an arrow leads to the board. Left alone, it would scroll a frame's host.
  addEventListener("keydown", (event) => {
    const isTaken = event.defaultPrevented || event.altKey || event.metaKey || isModalOpen();
    const inPanel = /** @type {Element} */ (event.target).closest?.(".panel");
    if (isTaken || inPanel || !event.key?.startsWith("Arrow")) return;
    event.preventDefault();
    app.screen.board.focus();
  });
}

/** @param {App} app */
export function wireControls(app) {
  wireButtons(app);
  wireKeys(app);
  modalEvents.addEventListener("toggle", () => app.followAttention());
  document.addEventListener("visibilitychange", () => app.followAttention());
  // A link that differs from this one only in its fragment does not load the page again.
  addEventListener("hashchange", async () => {
    const address = readAddress(location);
    if (address.fragment.has("decks")) (await secondPart()).openEditor(app);
    else if (["deck", "race"].some((name) => address.fragment.has(name))) openAddress(app, address);
  });
}

// What the toolbar, the keys, Back and the rest of the table do.
import { readAddress } from "../platform/address.js";
import { listenToHistory } from "../platform/history.js";
import { byId } from "../ui/dom.js";
import { closeScreens, isScreenOpen, screenEvents } from "../ui/stack.js";
import { otherLanguage } from "../words/language.js";
import { openAddress } from "./links.js";
import { announceStanding } from "./view/announcer.js";
import { otherModeOf } from "./view/toolbar.js";

/** @import { GameTable } from "./game-table.js" */

/** @param {GameTable} table */
function wireButtons(table) {
  const actions = {
    reset: () => table.dealer.reset(),
    "other-mode": () => table.deal({ query: `mode=${otherModeOf(table.game.view)}` }),
    language: () => table.switchLanguage(otherLanguage()),
    menu: () => table.open(`${byId("menu").dataset.opens}`),
    "status-bar": () =>
      table.game.view.awaitsDismissal ? table.dismiss() : announceStanding(table.game),
    stage: (/** @type {Event} */ event) =>
      // By its path, since a button may have left the page by now.
      event.composedPath().some((on) => on instanceof Element && on.matches("button, .panel")) ||
      table.dismiss(),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
}

/** @param {GameTable} table */
function wireKeys(table) {
  byId("board").addEventListener("keydown", ({ key, ctrlKey, altKey, metaKey }) => {
    if (/^s$/i.test(key) && !(ctrlKey || altKey || metaKey)) announceStanding(table.game);
  });
  // From a button an arrow leads to the board. Left alone, it would scroll a frame's host.
  addEventListener("keydown", (event) => {
    const isTaken = event.defaultPrevented || event.altKey || event.metaKey || isScreenOpen();
    const inPanel = /** @type {Element} */ (event.target).closest?.(".panel");
    if (isTaken || inPanel || !event.key?.startsWith("Arrow")) return;
    event.preventDefault();
    table.tableView.board.focus();
  });
}

/** What had the focus may have gone, and the board is then the place to be. @param {GameTable} table */
function keepFocus(table) {
  const rescue = () =>
    queueMicrotask(() => {
      const isLost = !document.activeElement?.matches(":not(body, dialog:not([open]) *)");
      if (isLost && !isScreenOpen()) table.tableView.board.focus();
    });
  screenEvents.addEventListener("toggle", rescue);
  addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement && !target.isConnected) rescue();
  });
}

/** @param {GameTable} table */
export function wireControls(table) {
  wireButtons(table);
  wireKeys(table);
  keepFocus(table);
  screenEvents.addEventListener("toggle", () => table.followAttention());
  document.addEventListener("visibilitychange", () => table.followAttention());
  function link() {
    const address = readAddress(location);
    closeScreens();
    openAddress(table, address);
  }
  listenToHistory({ back: closeScreens, link });
}

import { refit } from "../../table/index.js";
import { closeScreens, isScreenOpen, openLayer } from "../../ui/screens.js";

/** @import { Table } from "../../table/index.js" */

const root = document.documentElement;
/** @type {(() => void) | undefined} */
let close;

export const isBig = () => close !== undefined;

export const leave = () => close?.();

/** A hidden page loses its lock, so each return asks again. @param {AbortSignal} signal */
function stayAwake(signal) {
  async function lock() {
    // A page on plain HTTP has no locks, and a low battery refuses them. The screen may then dim.
    const held = await navigator.wakeLock?.request().catch(() => undefined);
    if (signal.aborted) held?.release();
    else signal.addEventListener("abort", () => held?.release());
  }
  document.addEventListener("visibilitychange", () => document.hidden || lock(), { signal });
  lock();
}

/** @param {AbortSignal} signal */
function fillScreen(signal) {
  // An iPhone and a frame cannot, and are large within their window.
  root.requestFullscreen?.().catch(() => {});
  // The browser keeps that Esc to itself. With a screen open, it was meant for the screen.
  const follow = () => document.fullscreenElement || isScreenOpen() || leave();
  document.addEventListener("fullscreenchange", follow, { signal });
  signal.addEventListener("abort", () => document.fullscreenElement && document.exitFullscreen());
}

/**
 * Numbers every game until the end, and then takes away those that it added.
 * @param {Table} table
 * @param {AbortSignal} signal
 */
function numberCards(table, signal) {
  let hasAdded = false;
  function add() {
    if (table.game.view.setup.numbers === "yes") return;
    hasAdded = true;
    table.act((engine) => engine.showNumbers(true));
  }
  const stop = table.on("dealt", () => queueMicrotask(add));
  const remove = () => hasAdded && table.act((engine) => engine.showNumbers(false));
  // Or a rematch would take them for part of what the players had asked for.
  const stopAtEnds = table.on("changed", (events) => {
    if (events.some(({ type }) => type === "end")) queueMicrotask(remove);
  });
  signal.addEventListener("abort", () => {
    stop();
    stopAtEnds();
    remove();
  });
  add();
}

/** @param {Table} table */
export function enter(table) {
  const showing = new AbortController();
  function restyle() {
    root.classList.toggle("big-screen", isBig());
    table.refresh();
    refit();
  }
  closeScreens();
  close = openLayer({
    outlastsDeals: true,
    closed() {
      close = undefined;
      showing.abort();
      restyle();
    },
  });
  fillScreen(showing.signal);
  stayAwake(showing.signal);
  numberCards(table, showing.signal);
  restyle();
}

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
  const fill = () => document.fullscreenElement || root.requestFullscreen?.().catch(() => {});
  // After a reload it takes a gesture.
  if (navigator.userActivation.isActive) fill();
  else
    for (const type of ["pointerup", "keyup"]) addEventListener(type, fill, { once: true, signal });
  // The browser keeps that Esc to itself. With a screen open, it was meant for the screen.
  const follow = () => document.fullscreenElement || isScreenOpen() || leave();
  document.addEventListener("fullscreenchange", follow, { signal });
  signal.addEventListener("abort", () => document.fullscreenElement && document.exitFullscreen());
}

/** @param {Table} table */
export function enter(table) {
  const showing = new AbortController();
  function restyle() {
    root.classList.toggle("big-screen", isBig());
    table.act((engine) => engine.useBigScreen(isBig()));
    refit();
  }
  closeScreens();
  close = openLayer({
    outlastsDeals: true,
    mark: "big",
    closed() {
      close = undefined;
      showing.abort();
      restyle();
    },
  });
  fillScreen(showing.signal);
  stayAwake(showing.signal);
  restyle();
}

/** The engine's class, from when the page has started. @type {typeof import("../engine.js").Engine} */
export let Engine;

export async function engineStarted() {
  ({ Engine } = await window.boot.started);
}

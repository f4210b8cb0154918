/** The engine's class, from when the page has started. @type {typeof import("./engine.js").Engine} */
export let Engine;

export async function engineStarted() {
  const started = await window.boot.started;
  Engine = started.Engine;
  return started;
}

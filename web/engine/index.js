/** @import { Engine as Embound, SaveError } from "./engine.js" */

/** The engine's class, from when the page has started. @type {typeof Embound} */
export let Engine;

/** @param {typeof Embound} started */
export function provideEngine(started) {
  Engine = started;
}

/** @type {Embound | undefined} */
let reader;

/**
 * Loads a save apart from the game on the table. The engine holds it until the next call.
 * @param {string} save
 * @returns {{ engine: Embound, error?: undefined } | { engine?: undefined, error: SaveError }}
 */
export function readSave(save) {
  reader ??= new Engine();
  const { error } = reader.load(save);
  return error ? { error } : { engine: reader };
}

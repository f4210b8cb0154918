// The page's second part arrives as inert text, and costs a pick nothing until something needs it.
import { unpackWasm } from "./unpack.js";

/** @typedef {typeof import("./second.js")} SecondPart */

const arrived = new Promise((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve(null);
});

async function run() {
  await arrived;
  const inert = /** @type {HTMLScriptElement} */ (document.getElementById("second-part"));
  const [{ complete }, wasm] = await Promise.all([window.boot.started, unpackWasm(inert)]);
  await complete(wasm);
  inert.replaceWith(Object.assign(document.createElement("script"), { text: inert.text }));
  return window.boot.runSecondPart();
}

/** @type {Promise<SecondPart> | undefined} */
let running;

export function secondPart() {
  running ??= run().catch((error) => {
    window.guard.fail();
    throw error;
  });
  return running;
}

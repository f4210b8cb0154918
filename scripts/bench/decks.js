import { setTimeout as sleep } from "node:timers/promises";
import { medians, shown, timeRow } from "./lab.js";

/** @import { Lab, Row } from "./lab.js" */

const ROWS = 1000;

/** Runs in the page: pastes a list, and gives the time until its last row is painted. @param {number} rows */
async function paste(rows) {
  const lines = Array.from({ length: rows }, (_, row) => `単語[たんご]${row}\tword number ${row}`);
  const field = /** @type {HTMLTextAreaElement} */ (document.querySelector("[data-deck-text]"));
  const start = performance.now();
  field.value = lines.join("\n");
  field.dispatchEvent(new InputEvent("input", { bubbles: true, inputType: "insertFromPaste" }));
  while (document.querySelectorAll("[data-deck-row]").length < rows) {
    if (performance.now() - start > 60_000) throw new Error("The rows never came.");
    await new Promise(requestAnimationFrame);
  }
  return (await window.nextPaint()) - start;
}

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function decks(lab, url) {
  const { preview } = await medians(
    () =>
      lab.coldPage({ slow: true }, async (page) => {
        await page.goto(`${url}#decks`);
        await shown(page, "[data-deck-text]");
        await sleep(500);
        return { preview: await page.evaluate(paste, ROWS) };
      }),
    5,
  );
  return [timeRow("Previewing a pasted list of 1,000 rows", preview, 1000)];
}

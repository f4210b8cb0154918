import { setTimeout as sleep } from "node:timers/promises";
import { shown } from "./lab.js";
import { samples, timeRow } from "./report.js";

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

/** Runs in the page: gives the time until a paste of this many copies is refused. @param {[string, number]} list */
async function refuse([piece, copies]) {
  const field = /** @type {HTMLTextAreaElement} */ (document.querySelector("[data-deck-text]"));
  const data = piece.repeat(copies);
  const start = performance.now();
  const event = new InputEvent("beforeinput", {
    cancelable: true,
    inputType: "insertFromPaste",
    data,
  });
  if (field.dispatchEvent(event)) throw new Error("The list went into the field.");
  return (await window.nextPaint()) - start;
}

/**
 * @param {Lab} lab
 * @param {string} url
 * @returns {Promise<Row[]>}
 */
export async function decks(lab, url) {
  const { preview, line, rows } = await samples(() =>
    lab.coldPage({ slow: true }, async (page) => {
      await page.goto(`${url}#decks`);
      await shown(page, "[data-deck-text]");
      await sleep(500);
      /** @param {[string, number]} list */
      const refusal = (list) => page.evaluate(refuse, list);
      const [line, rows] = [await refusal(["a b ", 200_000]), await refusal(["a,b\n", 500_000])];
      return { line, rows, preview: await page.evaluate(paste, ROWS) };
    }),
  );
  return [
    timeRow("Previewing a pasted list of 1,000 rows", preview, 1000),
    timeRow("Refusing one pasted line of 800 kB", line, 1000),
    timeRow("Refusing a pasted 2 MB of short rows", rows, 1000),
  ];
}

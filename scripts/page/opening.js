// What the page holds before any script has run, taken from the engine so that it is stated once.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { table as ja } from "../../web/words/ja/table.js";

export async function loadEngine() {
  /** @type {typeof import("engine:glue")} */
  const { default: createModule } = await import(
    `${pathToFileURL(resolve("build/wasm/engine.js"))}`
  );
  const binary = readFileSync("build/wasm/engine.wasm");
  const { Engine } = await createModule({
    instantiateWasm: (imports, receive) =>
      WebAssembly.instantiate(binary, imports).then(({ instance }) => receive(instance)),
  });
  return Engine;
}

/**
 * A board as web/screen/board.js would draw it.
 * @param {import("../../web/engine.js").View} view
 */
export function boardMarkup({ rows, columns }) {
  let markup = "";
  for (let row = 0; row < rows; row++) {
    markup += '<div role="row">';
    for (let column = 0; column < columns; column++) {
      const card = row * columns + column;
      const label = ja.board.place(row + 1, column + 1) + ja.comma + ja.board.down;
      markup += `<div role="gridcell"><button type="button" class="card" data-state="down" tabindex="${card ? -1 : 0}" data-card="${card}" aria-label="${label}"></button></div>`;
    }
    markup += "</div>";
  }
  return markup;
}

/** @param {import("../../web/engine.js").View} view */
export const boardShape = ({ rows, columns }) =>
  `:root{--wide-columns:${columns};--wide-rows:${rows}}`;

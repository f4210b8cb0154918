import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { minifySync } from "vite";
import { ja } from "../../web/words/ja.js";

/** The default duel's board as board.js would draw it, so that it paints before any script runs. */
function boardMarkup() {
  const [rows, columns] = [6, 9];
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

/** @param {string} html */
function fillIn(html) {
  const early = minifySync("early.js", readFileSync("web/early.js", "utf8")).code;
  return html
    .replace(/<div class="apology" id="unbuilt">.*?<\/div>/s, "")
    .replace("<!-- build: board -->", boardMarkup)
    .replace("<!-- build: early script -->", () => `<script>${early}</script>`)
    .replace(/<!--.*?-->/gs, "")
    .replace(/\n\s+/g, "\n");
}

/** The board should not wait for the script's bytes, which are most of the page. @param {string} html */
function moveScriptLast(html) {
  const [script] = html.match(/<script type="module".*?<\/script>/s) ?? [""];
  return html.replace(script, "").replace("</body>", () => `${script}</body>`);
}

/** @param {string} html */
function addPolicy(html) {
  /** @param {string} tag */
  const hashes = (tag) =>
    [...html.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, "gs"))]
      .map(([, content]) => `'sha256-${createHash("sha256").update(content).digest("base64")}'`)
      .join(" ");
  const policy = [
    "default-src 'none'",
    `script-src ${hashes("script")} 'wasm-unsafe-eval'`,
    `style-src ${hashes("style")}`,
    "img-src 'self' data:",
    "manifest-src 'self'",
    "worker-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
  const meta = `<meta http-equiv="Content-Security-Policy" content="${policy}">`;
  return html.replace('<meta charset="utf-8">', (charset) => charset + meta);
}

/**
 * Completes index.html. It must come after the plugin that inlines the script and the style.
 * @returns {import("vite").Plugin}
 */
export const finishPage = () => ({
  name: "finish-page",
  enforce: "post",
  transformIndexHtml: { order: "pre", handler: fillIn },
  generateBundle(_, bundle) {
    const page = bundle["index.html"];
    if (page.type === "asset") page.source = addPolicy(moveScriptLast(`${page.source}`));
  },
});

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { gzipAsync } from "@gfx/zopfli";
import { build } from "vite";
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

/**
 * Bundles a module into a classic script, which runs as soon as the parser reaches it.
 * @param {string} entry
 */
async function classicScript(entry, attributes = "") {
  const built = await build({
    configFile: false,
    logLevel: "error",
    resolve: { alias: { "engine:glue": resolve("build/wasm/engine.js") } },
    // Without this the glue's own way to find the binary would inline a second copy of it.
    define: { "import.meta.url": "location.href" },
    build: { write: false, rolldownOptions: { input: entry, output: { format: "iife" } } },
  });
  const [{ code }] = /** @type {import("vite").Rolldown.RolldownOutput} */ (built).output;
  return `<script${attributes}>${code}</script>`;
}

/** @param {string} html */
async function fillIn(html) {
  // Zopfli's gzip is 1.3 kB smaller than zlib's.
  const gzipped = await gzipAsync(readFileSync("build/wasm/engine.wasm"), {});
  const packed = Buffer.from(gzipped).toString("base64");
  const early = await classicScript("web/boot/early.js");
  const engine = await classicScript("web/boot/engine.js", ` data-wasm="${packed}"`);
  return html
    .replace(/<div class="apology" id="unbuilt">.*?<\/div>/s, "")
    .replace(/<!--(?! build:).*?-->/gs, "")
    .replace(/\n\s+/g, "\n")
    .replace("<!-- build: board -->", boardMarkup)
    .replace("<!-- build: early script -->", () => early)
    .replace("<!-- build: engine script -->", () => engine);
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
 * Completes index.html: before Vite reads it, and again once the script and style are inlined.
 * @returns {import("vite").Plugin}
 */
export const finishPage = () => ({
  name: "finish-page",
  enforce: "post",
  transformIndexHtml: { order: "pre", handler: fillIn },
  generateBundle: {
    order: "post",
    handler(_, bundle) {
      const page = bundle["index.html"];
      if (page.type === "asset") page.source = addPolicy(moveScriptLast(`${page.source}`));
    },
  },
});

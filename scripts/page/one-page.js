import { readFileSync } from "node:fs";
import { boardMarkup, boardShape, loadEngine } from "./opening.js";
import { withPolicy } from "./policy.js";
import { bootScript, packed } from "./scripts.js";

/** @import { Plugin, Rolldown } from "vite" */

/** @param {string} code */
function script(code, opening = "<script") {
  // Either would end the element early, or keep it from ending.
  if (/<\/script|<script/i.test(code)) throw new Error("A script holds a script tag.");
  return `${opening}>${code}</script>`;
}

/** @param {(Rolldown.OutputChunk | Rolldown.OutputAsset)[]} files */
async function assemble(files) {
  const Engine = await loadEngine();
  const duel = new Engine().view();
  const names = [...Object.keys(Engine.options("")), "daily", "relaxed"];
  const wasm = readFileSync("build/wasm/engine.wasm");
  const main = files.find((file) => file.type === "chunk")?.code ?? "";
  const css = files.find((file) => file.type === "asset")?.source;

  /** @type {Record<string, string>} */
  const parts = {
    head: [
      `<style>${boardShape(duel)}${css}</style>`,
      script(await bootScript("guard", { target: "es2015" })),
      script(await bootScript("early", { define: { OPTION_NAMES: JSON.stringify(names) } })),
    ].join(""),
    board: boardMarkup(duel),
    scripts: [
      script(await bootScript("engine"), `<script data-wasm="${await packed(wasm)}"`),
      script(main, '<script id="first-part"'),
    ].join(""),
  };
  const page = readFileSync("index.html", "utf8")
    .replace(/<!-- unbuilt -->.*?<!-- \/unbuilt -->/gs, "")
    .replace(/<!--(?! build:).*?-->/gs, "")
    .replace(/\n\s+/g, "\n")
    .replace(/<!-- build: (\w+) -->/g, (_, name) => parts[name]);
  return withPolicy(page);
}

/**
 * Makes one file of index.html, the style, the engine and the shell's two parts.
 * @returns {Plugin}
 */
export const onePage = () => ({
  name: "one-page",
  enforce: "post",
  config: () => ({
    build: {
      cssCodeSplit: false,
      modulePreload: false,
      rolldownOptions: {
        input: "web/boot/main.js",
        output: { format: "iife", strict: true },
      },
    },
  }),
  generateBundle: {
    order: "post",
    async handler(_, bundle) {
      const source = await assemble(Object.values(bundle));
      for (const name of Object.keys(bundle)) delete bundle[name];
      this.emitFile({ type: "asset", fileName: "index.html", source });
    },
  },
});

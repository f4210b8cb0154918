import { readFileSync } from "node:fs";
import { Engine } from "../lib/engine.js";
import { withRelay } from "../server/site.js";
import { boardMarkup, boardShape } from "./first-board.js";
import { namedRelay } from "./named-relay.js";
import { NOTICES_FILE, withNotices } from "./notices.js";
import { workerFor } from "./offline.js";
import { partsOf } from "./parts.js";
import { policyFor } from "./policy.js";
import { bootScript } from "./scripts.js";
import { sharesOf } from "./sizes.js";
import { packedHalves } from "./split-engine.js";

/** @import { Plugin, Rolldown } from "vite" */

/** @param {string} code */
function script(code, attributes = "") {
  // Either would end the element early, or keep it from ending.
  if (/<\/?script/i.test(code)) throw new Error("A script holds a script tag.");
  return `<script${attributes}>${code}</script>`;
}

/** index.html, with each `<!-- build: NAME -->` filled in. @param {Record<string, string>} slots */
const filledPage = (slots) =>
  withRelay(readFileSync("index.html", "utf8"), namedRelay(process.env.RELAY))
    .replace(/<!-- unbuilt -->.*?<!-- \/unbuilt -->/gs, "")
    .replace(/<!--(?! build:).*?-->/gs, "")
    .replace(/>\s*\n\s*</g, "><")
    .replace(/\n\s+/g, " ")
    .replace(/<!-- build: (\w+) -->/g, (_, name) => slots[name]);

/** @param {Rolldown.OutputBundle} bundle */
async function assemble(bundle) {
  const duel = new Engine().view();
  const names = [...Object.keys(Engine.options("")), "daily", "relaxed", "puzzle"];
  const [guard, early, engine, loader] = await Promise.all([
    bootScript("guard", { target: "es2015" }),
    bootScript("early", { define: { OPTION_NAMES: JSON.stringify(names) } }),
    bootScript("engine"),
    bootScript("parts"),
  ]);
  const wasm = packedHalves();

  const { style: ownStyle, first, later } = partsOf(bundle, wasm.rest);
  const licences = `${/** @type {Rolldown.OutputAsset} */ (bundle[NOTICES_FILE]).source}`;
  for (const part of later) part.code = withNotices(part.code, licences);
  const style = boardShape(duel) + ownStyle;
  const defined = first.map(({ code }, at) => `parts.define(${at + 1 - first.length},${code});`);
  const main = `"use strict";${loader}${defined.join("")}parts.run(0)`;

  const page = filledPage({
    guard: script(guard),
    head: `${policyFor([early, engine, main], [style])}<style>${style}</style>${script(early)}`,
    board: boardMarkup(duel),
    scripts: [
      script(wasm.first, ' id="wasm" type="text/plain"'),
      script(engine),
      "<div hidden>",
      script(main, ' id="first-part"'),
      ...later.map(({ code, id }) => script(code, ` type="text/plain"${id ? ` id="${id}"` : ""}`)),
      "<br></div>",
    ].join(""),
  });
  const others = {
    engine: engine + wasm.first,
    "page and style": page.split('<script id="wasm"')[0],
  };
  return { page, shares: sharesOf([...first, ...later], others) };
}

/**
 * Makes one file of index.html, the engine and the bundle, and a service worker for it.
 * @type {Plugin}
 */
export const onePage = {
  name: "one-page",
  enforce: "post",
  generateBundle: {
    order: "post",
    async handler(_, bundle) {
      const { page, shares } = await assemble(bundle);
      for (const name of Object.keys(bundle)) delete bundle[name];
      const worker = await workerFor(page, this.environment.config.publicDir);
      this.emitFile({ type: "asset", fileName: "index.html", source: page });
      this.emitFile({ type: "asset", fileName: "sw.js", source: worker });
      this.environment.logger.info(`Shares of the page, gzipped:\n${shares}`);
    },
  },
};

// The bundler's chunks and their styles, in the order and form in which web/boot/parts.js takes them.
import { addingStyle, linked, withWaiting } from "./linking.js";
import { precedesEngine, rankOf } from "./order.js";

/** @import { Plugin, Rolldown } from "vite" */

/** The one style that the board is painted with. It goes in the page's head. */
const HEAD_STYLE = "first.css";

/** @type {Plugin} */
export const chunks = {
  name: "chunks",
  config: () => ({
    build: {
      // As a library, Vite adds nothing that would fetch a file.
      lib: { entry: ["web/boot/main.js", `web/boot/${HEAD_STYLE}`], formats: ["cjs"] },
      cssCodeSplit: true,
      rolldownOptions: {
        preserveEntrySignatures: false,
        // Assembling the page is nearly all of the build, as it should be.
        checks: { bundlerTimings: false },
        output: {
          // The page makes them strict, once for all.
          strict: false,
          topLevelVar: false,
          minifyInternalExports: true,
          generatedCode: { symbols: false },
          assetFileNames: "[name][extname]",
        },
      },
    },
  }),
  renderChunk: withWaiting,
};

/**
 * @typedef {object} Part
 * @property {string} name
 * @property {string} code
 * @property {string} [id] Of its element.
 * @property {Record<string, { renderedLength: number }>} modules Those that it is, or is the style of.
 */

/**
 * Every part comes after all that it needs.
 * @param {Rolldown.OutputBundle} bundle
 * @param {string} restOfEngine
 * @returns {{ style: string, first: Part[], later: Part[] }} The entry is the last of `first`, and number 0.
 */
export function partsOf(bundle, restOfEngine) {
  const all = Object.values(bundle).filter((file) => file.type === "chunk");
  const sourceOf = (/** @type {string} */ name) =>
    `${/** @type {Rolldown.OutputAsset} */ (bundle[name]).source}`.trim();
  const placed = new Set();
  const isNew = (/** @type {string} */ name) => !placed.has(name) && placed.add(name);

  /** It and what it imports, but for those already placed. @param {Rolldown.OutputChunk} chunk @returns {Rolldown.OutputChunk[]} */
  const withImports = (chunk) =>
    isNew(chunk.fileName)
      ? [
          ...all.filter(({ fileName }) => chunk.imports.includes(fileName)).flatMap(withImports),
          chunk,
        ]
      : [];

  /** @param {Rolldown.OutputChunk} chunk */
  function withStyles(chunk) {
    const { modules } = chunk;
    const styles = [...(chunk.viteMetadata?.importedCss ?? [])].filter(
      (name) => name !== HEAD_STYLE,
    );
    // After the chunk's own imports, so that its rules win over theirs.
    const requires = styles.map((name) => `;require("./${name}")`).join("");
    return [
      ...styles.filter(isNew).map((name) => ({ name, code: addingStyle(sourceOf(name)), modules })),
      { name: chunk.fileName, code: chunk.code.trim() + requires, modules },
    ];
  }

  const first = all
    .filter(({ isEntry }) => isEntry)
    .flatMap(withImports)
    .flatMap(withStyles);
  const ranked = all.toSorted((one, other) => rankOf(one) - rankOf(other));
  const ahead = ranked.filter(precedesEngine).flatMap(withImports).flatMap(withStyles);
  const behind = ranked.flatMap(withImports).flatMap(withStyles);
  const modules = { engine: { renderedLength: 1 } };
  const later = [
    ...ahead,
    { name: "engine", id: "wasm-rest", code: restOfEngine, modules },
    ...behind,
  ];
  const numbers = new Map(
    [...first, ...later].map(({ name }, at) => [name, at + 1 - first.length]),
  );
  for (const part of [...first, ...ahead, ...behind]) part.code = linked(part.code, numbers);
  return { style: sourceOf(HEAD_STYLE), first, later };
}

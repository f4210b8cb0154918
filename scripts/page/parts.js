// The bundler's chunks and their styles, in the order and form in which web/boot/parts.js takes them.
import { basename, dirname } from "node:path";

/** @import { Plugin, Rolldown } from "vite" */

/**
 * What someone may be waiting for while the page downloads, most wanted first. Whatever else a menu
 * or a result opens comes after these.
 */
const AHEAD = [
  /web\/words\/\w+\/table\.js/,
  /web\/(table\/|ui\/screens\.js)/,
  /web\/words\/ja\//,
  /web\/features\/(decks|characters)\/index\.js/,
  /web\/features\/looks\/index\.js/,
  /web\/words\/\w+\/topics\.js/,
  /web\/features\/(race|room|classroom)\/index\.js/,
  /web\/features\/(room|decks\/built-in)\//,
  // The menu waits for every feature's index.js, and for none of their screens.
  /web\/features\/[^/]+\/index\.js/,
];

/** How the bundler writes an import() in CommonJS. */
const LAZY_REQUIRE = /Promise\.resolve\(\)(?=\.then\(\(\) => [^"]{0,80}?require\(("[^"]+")\))/g;

/** @type {Plugin} */
export const chunks = {
  name: "chunks",
  config: () => ({
    build: {
      // As a library, Vite adds nothing that would fetch a file.
      lib: { entry: "web/boot/main.js", formats: ["cjs"] },
      cssCodeSplit: true,
      rolldownOptions: {
        preserveEntrySignatures: false,
        output: {
          strict: true,
          minifyInternalExports: true,
          generatedCode: { symbols: false },
          entryFileNames: "main.js",
          assetFileNames: "[name][extname]",
          chunkFileNames: ({ name, facadeModuleId }) =>
            name === "index" && facadeModuleId
              ? `${basename(dirname(facadeModuleId))}.js`
              : "[name].js",
        },
      },
    },
  }),
  renderChunk: (code) => code.replace(LAZY_REQUIRE, "window.parts.arrival($1)"),
};

/**
 * @typedef {object} Part
 * @property {string} name
 * @property {string} code
 * @property {Rolldown.OutputChunk} chunk The one that it is, or is the style of.
 */

/** @param {string} name @param {string} body */
const definition = (name, body) =>
  `parts.define("${name}",(function(exports,require,module){${body}\n}));`;

/** @param {Rolldown.OutputChunk} chunk */
function rankOf({ moduleIds }) {
  const rank = AHEAD.findIndex((pattern) => moduleIds.some((id) => pattern.test(id)));
  return rank < 0 ? AHEAD.length : rank;
}

/**
 * Every part comes after all that it needs.
 * @param {Rolldown.OutputBundle} bundle
 * @returns {{ style: string, first: Part[], later: Part[] }} The style is the first part's.
 */
export function partsOf(bundle) {
  const all = Object.values(bundle).filter((file) => file.type === "chunk");
  const sourceOf = (/** @type {string} */ name) =>
    `${/** @type {Rolldown.OutputAsset} */ (bundle[name]).source}`.trim();
  const stylesOf = (/** @type {Rolldown.OutputChunk} */ chunk) => [
    ...(chunk.viteMetadata?.importedCss ?? []),
  ];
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

  /** @param {Rolldown.OutputChunk} chunk @param {string} body @returns {Part} */
  const partOf = (chunk, body, file = chunk.fileName) => ({
    name: `./${file}`,
    code: definition(`./${file}`, body),
    chunk,
  });

  const first = all.filter(({ isEntry }) => isEntry).flatMap(withImports);
  const firstStyles = first.flatMap(stylesOf).filter(isNew);

  /** @param {Rolldown.OutputChunk} chunk */
  function withStyles(chunk) {
    const styles = stylesOf(chunk).filter((name) => !firstStyles.includes(name));
    // After the chunk's own imports, so that its rules win over theirs.
    const requires = styles.map((name) => `;require("./${name}")`).join("");
    return [
      ...styles
        .filter(isNew)
        .map((name) => partOf(chunk, `parts.style(${JSON.stringify(sourceOf(name))})`, name)),
      partOf(chunk, chunk.code.trim() + requires),
    ];
  }

  return {
    style: firstStyles.map(sourceOf).join(""),
    first: first.flatMap(withStyles),
    later: all
      .toSorted((one, other) => rankOf(one) - rankOf(other))
      .flatMap(withImports)
      .flatMap(withStyles),
  };
}

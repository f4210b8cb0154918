// A chunk's code, as the function that web/boot/parts.js calls.
import { minify_sync as terser } from "terser";
import { minifySync } from "vite";

/** A dollar keeps these apart from the chunk's own names. */
const PARAMETERS = "require, exports, $exportLive, $load, $addStyle, module";

// How the bundler writes an import(), and a live export, in CommonJS.
const LAZY_REQUIRE = /Promise\.resolve\(\)(\.then\(\(\) => [^"]{0,80}?require\(("[^"]+")\))/g;
const BARE_REQUIRE = /(\$load\("[^"]+"\))\.then\(\(\) => require\("[^"]+"\)\)/g;
const GETTER =
  /Object\.defineProperty\(exports,("[\w$]+"),\{enumerable:!0,get:function\(\)\{return ([\w$]+)\}\}\)/g;

/** Makes each import() wait for its bytes. @param {string} code Not yet minified. */
export const withWaiting = (code) =>
  code.replace(LAZY_REQUIRE, "$$load($2)$1").replace(BARE_REQUIRE, "$1");

/** @param {string} css */
export const addingStyle = (css) => `$addStyle(${JSON.stringify(css)})`;

/**
 * @param {string} code
 * @param {Map<string, number>} numbers Of every part, by its file's name.
 */
export function linked(code, numbers) {
  const body = code
    .replace(GETTER, "$$exportLive($1,()=>$2)")
    .replace(/(["`])\.\/([\w.-]+)\1/g, (text, _, file) => `${numbers.get(file) ?? text}`);
  // Terser inlines the functions that are used once, and gathers the rest, which then compress better.
  const compress = { passes: 2, hoist_funs: true };
  // Vite's names compress better than Terser's.
  const options = { ecma: /** @type {const} */ (2020), compress, mangle: false };
  const { code: inlined = "" } = terser(`part=function(${PARAMETERS}){${body}\n}`, options);
  const { code: minified } = minifySync("part.js", inlined);
  // What is still indented is the inside of a template. In parentheses, a browser compiles it in one pass.
  return `(${minified.slice("part=".length, -1).replace(/\n +/g, "\n")})`;
}

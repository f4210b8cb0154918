// A chunk's code, as the function that web/boot/parts.js calls.

/** A dollar keeps these apart from the chunk's own names. */
const PARAMETERS = "require, exports, $load, $addStyle, module";

// How the bundler writes an import() in CommonJS.
const LAZY_REQUIRE = /Promise\.resolve\(\)(\.then\(\(\) => [^"]{0,80}?require\(("[^"]+")\))/g;
const BARE_REQUIRE = /(\$load\("[^"]+"\))\.then\(\(\) => require\("[^"]+"\)\)/g;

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
  const body = code.replace(
    /(["`])\.\/([\w.-]+)\1/g,
    (text, _, file) => `${numbers.get(file) ?? text}`,
  );
  // In parentheses, a browser compiles it in one pass.
  return `(function(${PARAMETERS}){${body}\n})`;
}

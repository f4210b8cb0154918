// Runs the bundler's chunks, which are CommonJS modules. Those of the first part define themselves.
// The others follow it in the page as text, and cost nothing more until an import() asks for one.

const shelf = /** @type {HTMLElement} */ (document.currentScript?.parentElement);
/** @type {Map<string, Part>} */
const defined = new Map();
/** @type {Map<string, { exports: object }>} */
const modules = new Map();

/** An element is whole once another follows it. @param {string} name */
function textOf(name) {
  const element = shelf.querySelector(`[data-part="${name}"]`);
  return element?.nextElementSibling ? element.textContent : null;
}

/** @param {string} name */
function compile(name) {
  const script = document.createElement("script");
  script.text = `${textOf(name)}\n//# sourceURL=${name}`;
  document.head.appendChild(script).remove();
}

/** @param {string} name */
function run(name) {
  let module = modules.get(name);
  if (module) return module.exports;
  if (!defined.has(name)) compile(name);
  module = { exports: {} };
  modules.set(name, module);
  /** @type {Part} */ (defined.get(name))(module.exports, run, module);
  return module.exports;
}

/** All that a part needs lies ahead of it, so its own arrival is enough. @param {string} name */
const arrival = (name) =>
  new Promise((resolve, reject) => {
    const observer = new MutationObserver(look);
    function look() {
      const isHere = defined.has(name) || textOf(name) !== null;
      if (!isHere && window.guard.isDownloading()) return;
      observer.disconnect();
      removeEventListener("downloadstop", look);
      if (isHere) resolve(undefined);
      else reject(new Error(`The page's download ended before ${name}.`, { cause: "cut off" }));
    }
    observer.observe(shelf, { childList: true });
    addEventListener("downloadstop", look);
    look();
  });

window.parts = {
  define: (name, part) => defined.set(name, part),
  run,
  arrival,
  style(css) {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(css);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  },
};

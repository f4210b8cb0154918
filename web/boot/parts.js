// Runs the bundler's chunks, which are CommonJS modules. Those of the first part define themselves.
// The others follow it in the page as text, numbered by their places, and cost nothing until an
// import() asks for one.

const shelf = /** @type {HTMLElement} */ (document.currentScript?.parentElement);
/** @type {Record<number, Part>} */
const defined = {};
/** @type {Record<number, { exports: object }>} */
const modules = {};

/** An element is whole once another follows it. @param {number} number */
function textOf(number) {
  const element = shelf.children[number];
  return element?.nextElementSibling ? element.textContent : null;
}

/** @param {number} number */
function compile(number) {
  const script = document.createElement("script");
  script.text = `"use strict";parts.define(${number},${textOf(number)})`;
  document.head.appendChild(script).remove();
}

/** @param {number} number */
function run(number) {
  if (!modules[number]) {
    if (!defined[number]) compile(number);
    const module = { exports: {} };
    modules[number] = module;
    defined[number](run, module.exports, load, addStyle, module);
  }
  return modules[number].exports;
}

/** All that a part needs lies ahead of it, so its own arrival is enough. @param {number} number */
const arrival = (number) =>
  new Promise((resolve, reject) => {
    const observer = new MutationObserver(look);
    function look() {
      const isHere = number in defined || textOf(number) !== null;
      if (!isHere && window.guard.isDownloading()) return;
      observer.disconnect();
      removeEventListener("downloadstop", look);
      if (isHere) resolve(number);
      else reject(new Error("The page did not finish loading.", { cause: "cut off" }));
    }
    observer.observe(shelf, { childList: true });
    addEventListener("downloadstop", look);
    look();
  });

/** @param {number} number */
const load = (number) => arrival(number).then(run);

/** @param {string} css */
function addStyle(css) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

window.parts = { define: (number, part) => (defined[number] = part), run };

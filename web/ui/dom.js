/** @typedef {Node | string | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | undefined | ((event: any) => void)>} Attributes */

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Sets what differs and removes what is false or undefined. A function is an event listener.
 * @param {Element} element
 * @param {Attributes} attributes
 */
export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value === false || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
  }
}

/**
 * Strings go in as text, never as markup.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
}

/**
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) fill(element, text);
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, attributes, children) {
  setAttributes(element, attributes);
  fill(element, ...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const node = (tag, attributes = {}, ...children) =>
  build(document.createElement(tag), attributes, children);

/**
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svgNode = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** One of the shapes in index.html. A copy is quicker to restyle than a <use>. @param {string} id */
export const symbol = (id) =>
  svgNode(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true },
    byId(id).children[0].cloneNode(),
  );

/**
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const button = (attributes, ...children) =>
  node("button", { type: "button", ...attributes }, ...children);

/**
 * The page's policy forbids style attributes, but not this.
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} properties
 */
export function setStyle(element, properties) {
  for (const [name, value] of Object.entries(properties))
    element.style.setProperty(name, `${value}`);
}

import { walk } from "css-tree";
import { treeOf } from "./stylesheets.js";
import { isTooNew, TABLES } from "./support.js";

/** @import { Identifier } from "@mdn/browser-compat-data" */
/** @import { CssNode } from "css-tree" */

/** Safari skips these, and the page loses nothing but polish. Each is the start of a name. */
const OPTIONAL = [
  // A tablet has no pointer, and no forced colours.
  ...["cursor", "resize", "forced-color-adjust"],
  // Lines break less well.
  ...["text-wrap", "word-break: auto-phrase", "text-spacing-trim", "ruby-align"],
  // What is out of sight is laid out all the same.
  ...["content-visibility", "contain-intrinsic-"],
  // The field is as high as its `rows`.
  "field-sizing",
];

const { properties, selectors, types, "at-rules": atRules } = TABLES.css;
/** MDN files functions under the type that they give. @type {Record<string, Identifier>} */
const functions = Object.assign({}, types.color, types.image, types.gradient, types);

/**
 * @param {CssNode} node
 * @param {string} [property] Of the declaration that it is in.
 * @returns {[name: string, feature: Identifier | undefined] | undefined}
 */
function featureOf(node, property = "") {
  switch (node.type) {
    case "Atrule":
      return [`@${node.name}`, atRules[node.name]];
    case "Feature":
      return [`(${node.name})`, atRules.media[node.name]];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`:${node.name}`, selectors[node.name]];
    case "Declaration":
      return [node.property, properties[node.property]];
    case "Identifier":
      return [`${property}: ${node.name}`, properties[property]?.[node.name]];
    case "Function":
      return [`${node.name}()`, functions[node.name]];
    case "Dimension":
      return [`the unit ${node.unit}`, types.length[node.unit]];
  }
}

/** @param {{ path: string, text: string }} stylesheet */
export function tooNewStyles({ path, text }) {
  /** @type {Set<string>} */
  const names = new Set();
  walk(treeOf(path, text), function (node) {
    const [name = "", feature] = featureOf(node, this.declaration?.property) ?? [];
    const isOptional = OPTIONAL.some((start) => name.startsWith(start));
    // The build adds the prefixes.
    if (!isOptional && isTooNew(feature, { prefixed: true })) names.add(name);
  });
  return [...names].map((name) => ({ path, name }));
}

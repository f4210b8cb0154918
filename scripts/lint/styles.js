// Keeps each feature's styles to itself. A feature owns the classes that are named for its folder
// or for one of its stylesheets: `.room`, `.room-bar`, or `.roster` given a roster.css.
//
// 1. Each of its selectors holds a class that it owns.
// 2. Nobody else names that class, in a stylesheet or in markup.
// 3. A class that a shared module styles, such as `.art`, is named only by those who import it.
import { basename, join } from "node:path";
import { findAll, generate, walk } from "css-tree";
import { treeOf } from "./stylesheets.js";

/** @import { CssNode, Selector } from "css-tree" */
/** @typedef {{ path: string, text: string }} Source */

/** These are on the page before any feature is, so their classes are everyone's vocabulary. */
const ALWAYS_THERE = /^web\/(table\/|ui\/(theme|base|screens|controls)\.css)/;
const STATIC_IMPORT = /(?:^import|\bfrom) "(\.[^"]+)"/gm;
const CLASSES_IN_MARKUP = /\bclass(?:=|: |Name = |List\.\w+\()["`]([^"`]*)/g;

/** "features/room", "table" or "ui". @param {string} path */
const folderOf = (path) => `${path.match(/^web\/((?:features\/)?[^/]+)/)?.[1]}`;
const isFeature = (/** @type {string} */ folder) => folder.startsWith("features/");

/** @param {CssNode} tree */
const classesIn = (tree) =>
  findAll(tree, ({ type }) => type === "ClassSelector").map((node) => generate(node).slice(1));

/** Its rules' selectors, and its animations' names. @param {CssNode} tree */
function contentsOf(tree) {
  /** @type {{ selectors: Selector[], animations: string[] }} */
  const { selectors, animations } = { selectors: [], animations: [] };
  walk(tree, (/** @type {CssNode} */ node) => {
    if (node.type === "Selector") selectors.push(node);
    else if (node.type === "Atrule" && node.name === "keyframes" && node.prelude)
      animations.push(generate(node.prelude));
    else return;
    return walk.skip;
  });
  return { selectors, animations };
}

/** Whether it matches only where such a name is. @param {CssNode} node @param {(name: string) => boolean} isOwn @returns {boolean} */
function needs(node, isOwn) {
  const within = "children" in node ? [...(node.children ?? [])] : [];
  if (node.type === "ClassSelector" || node.type === "IdSelector") return isOwn(node.name);
  if (node.type === "SelectorList") return within.every((child) => needs(child, isOwn));
  if (node.type === "PseudoClassSelector" && node.name === "not") return false;
  return within.some((child) => needs(child, isOwn));
}

/** The classes that it begins with: `art` of `.art .red`. @param {Selector} selector */
function leadingClasses({ children }) {
  const parts = [...children];
  const end = parts.findIndex(({ type }) => type === "Combinator");
  return parts.slice(0, end < 0 ? undefined : end).flatMap(classesIn);
}

/** Each folder's own files, and what they import from the layers below the features. @param {Source[]} sources */
function importsByFolder(sources) {
  const importsOf = new Map(
    sources.map(({ path, text }) => [
      path,
      [...text.matchAll(STATIC_IMPORT)].map(([, relative]) => join(path, "..", relative)),
    ]),
  );
  /** @type {Map<string, Set<string>>} */
  const byFolder = new Map();
  for (const { path } of sources)
    byFolder.set(folderOf(path), (byFolder.get(folderOf(path)) ?? new Set()).add(path));
  for (const paths of byFolder.values()) {
    // A set's loop also visits what is added meanwhile.
    for (const path of paths) {
      for (const next of importsOf.get(path) ?? []) if (!isFeature(folderOf(next))) paths.add(next);
    }
  }
  return byFolder;
}

/**
 * @param {Source[]} sources The stylesheets and modules of web/.
 * @returns {string[]} What is wrong.
 */
export function styleFaults(sources) {
  const sheets = sources
    .filter(({ path }) => path.endsWith(".css"))
    .map(({ path, text }) => ({ path, folder: folderOf(path), ...contentsOf(treeOf(path, text)) }));
  const ofFeatures = sheets.filter(({ folder }) => isFeature(folder));

  /** By class: the stylesheet below the features that styles it. */
  const shared = new Map(
    sheets
      .filter(({ folder }) => !isFeature(folder))
      .toSorted((one, other) => +ALWAYS_THERE.test(one.path) - +ALWAYS_THERE.test(other.path))
      .flatMap(({ path, selectors }) =>
        selectors.flatMap(leadingClasses).map((name) => [name, path]),
      ),
  );
  /** By the name that its classes begin with: the feature. A folder's name comes before a file's. */
  const prefixes = new Map(
    [
      ...ofFeatures.map(({ path, folder }) => [basename(path, ".css"), folder]),
      ...ofFeatures.map(({ folder }) => [basename(folder), folder]),
    ].map(([prefix, folder]) => [prefix, folder]),
  );

  /** @param {string} name @returns {string | undefined} */
  const byPrefix = (name) =>
    prefixes.get(name) ?? (name.includes("-") ? byPrefix(name.replace(/-[^-]*$/, "")) : undefined);
  const featureOf = (/** @type {string} */ name) => (shared.has(name) ? undefined : byPrefix(name));

  const imported = importsByFolder(sources);

  /** @param {string} path @param {string[]} names */
  const borrowed = (path, names) =>
    [...new Set(names)].flatMap((name) => {
      const [feature, stylesheet] = [featureOf(name), shared.get(name)];
      if (feature && feature !== folderOf(path)) return `${path}: .${name} belongs to ${feature}`;
      if (
        !stylesheet ||
        ALWAYS_THERE.test(stylesheet) ||
        imported.get(folderOf(path))?.has(stylesheet)
      )
        return [];
      return `${path}: .${name} is styled by ${stylesheet}, whose module is not imported here`;
    });

  const unscoped = ofFeatures.flatMap(({ path, folder, selectors, animations }) => {
    const isOwn = (/** @type {string} */ name) => featureOf(name) === folder;
    const own = `.${basename(folder)} or .${basename(folder)}-…`;
    return [
      ...selectors
        .filter((selector) => !needs(selector, isOwn))
        .map((selector) => generate(selector)),
      ...animations.filter((name) => !isOwn(name)).map((name) => `@keyframes ${name}`),
    ].map((rule) => `${path}: ${rule} has no name of the feature's own, such as ${own}`);
  });
  const inStyles = sheets.flatMap(({ path, selectors }) =>
    borrowed(path, selectors.flatMap(classesIn)),
  );
  const inMarkup = sources
    .filter(({ path }) => path.endsWith(".js"))
    .flatMap(({ path, text }) =>
      borrowed(
        path,
        [...text.matchAll(CLASSES_IN_MARKUP)].flatMap(([, names]) => names.split(" ")),
      ),
    );
  return [...new Set([...unscoped, ...inStyles, ...inMarkup])];
}

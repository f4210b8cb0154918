// Finds the built-in objects and members that the oldest Safari lacks. It goes by their types, so it
// tells the `size` of a URLSearchParams from that of a Map.
import { basename, join } from "node:path";
import { isIdentifier, isObjectBindingPattern } from "typescript/ast";
import { API } from "typescript/sync";
import { ROOT } from "../lib/run.js";
import { isTooNew, TABLES } from "./support.js";

/** @import { Identifier as Name, Node } from "typescript/ast" */
/** @import { Checker, Symbol as Declared } from "typescript/sync" */

const MDN_LINK = /\[MDN Reference\]\(\S+\/Web\/API\/(\w+)(?:\/(\w+))?/;
/** @type {Record<string, string>} TypeScript's names, where MDN has others. */
const MDN_NAMES = {
  IteratorObject: "Iterator",
  ReadonlyArray: "Array",
  ReadonlySet: "Set",
  ReadableStreamGenericReader: "ReadableStreamDefaultReader",
};

/** The DOM's declarations each link to their page of MDN. @param {Declared} symbol */
function ofTheDom(symbol) {
  const { name, declarations } = symbol;
  const [, linked, member] = declarations[0].resolve()?.getFullText().match(MDN_LINK) ?? [];
  const owner = MDN_NAMES[`${symbol.getParent()?.name}`] ?? linked;
  if (!member) return { name, feature: TABLES.api[owner] };
  return { name: `${owner}.${name}`, feature: TABLES.api[owner]?.[member] ?? TABLES.api[member] };
}

/** @param {Declared} symbol */
function ofTheLanguage(symbol) {
  const { builtins } = TABLES.javascript;
  const declared = symbol.getParent()?.name.replace(/Constructor$/, "");
  if (!declared) return { name: symbol.name, feature: builtins[symbol.name] };
  const owner = MDN_NAMES[declared] ?? declared;
  const members = builtins[owner] ?? builtins.Intl[owner];
  return { name: `${owner}.${symbol.name}`, feature: members?.[symbol.name] };
}

/** @param {Declared | undefined} symbol */
function nameIfTooNew(symbol) {
  const library = basename(symbol?.declarations[0]?.path ?? "").match(/^lib\.(dom|es)/)?.[1];
  if (!symbol || !library) return;
  const { name, feature } = library === "dom" ? ofTheDom(symbol) : ofTheLanguage(symbol);
  return isTooNew(feature) ? name : undefined;
}

/** @param {Node} node @param {Name[]} names */
function namesIn(node, names = []) {
  if (isIdentifier(node)) names.push(node);
  node.forEachChild((child) => void namesIn(child, names));
  return names;
}

/** In `const { size } = query`, the member and not the constant. @param {Checker} checker @param {Name} name */
function memberTakenBy(checker, name) {
  const pattern = name.parent.parent;
  if (!pattern || !isObjectBindingPattern(pattern)) return;
  return checker.getTypeAtLocation(pattern)?.getProperty(name.text);
}

/**
 * @param {string[]} paths From the project's root.
 * @returns {{ path: string, name: string }[]}
 */
export function tooNewScripts(paths) {
  const api = new API({ cwd: ROOT });
  const program = api.createProgram(
    paths.map((path) => join(ROOT, path)),
    { allowJs: true, checkJs: true, lib: ["lib.esnext.d.ts", "lib.dom.d.ts"] },
  );
  const { checker } = program.getProject();
  /** @type {Map<Declared | undefined, string | undefined>} */
  const known = new Map();
  const found = paths.flatMap((path) => {
    const names = namesIn(/** @type {Node} */ (program.getSourceFile(join(ROOT, path))));
    const symbols = checker
      .getSymbolAtLocation(names)
      .map((symbol, at) => memberTakenBy(checker, names[at]) ?? symbol);
    return [...new Set(symbols)].flatMap((symbol) => {
      if (!known.has(symbol)) known.set(symbol, nameIfTooNew(symbol));
      const name = known.get(symbol);
      return name ? { path, name } : [];
    });
  });
  api.close();
  return found;
}

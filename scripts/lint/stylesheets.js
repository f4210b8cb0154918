import { parse } from "css-tree";
import { Features, transform } from "lightningcss";

/**
 * A stylesheet's tree, with nested rules written out as the build writes them.
 * @param {string} path
 * @param {string} text
 */
export function treeOf(path, text) {
  const { code } = transform({
    filename: path,
    code: Buffer.from(text),
    include: Features.Nesting,
  });
  return parse(`${code}`, { parseCustomProperty: true });
}

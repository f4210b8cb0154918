// Finds the hand-ins in any text: a chat's history, mail, or a column of a spreadsheet.

/** Mail filters wrap a link in one of their own, and encode its equals sign. */
const MARK = /handin(?:=|%(?:25)?3D)/gi;
const MOST_CONTEXT = 40;

/**
 * @typedef {object} Found
 * @property {string} code With whatever follows it.
 * @property {number} line From 1.
 * @property {string} context The words before its link, which often say who sent it.
 */

/**
 * @param {string} pasted
 * @returns {Found[]}
 */
export function findHandIns(pasted) {
  const pieces = pasted.normalize("NFKC").split(MARK);
  let line = 1;
  return pieces.slice(1).map((code, index) => {
    const before = pieces[index];
    line += before.split("\n").length - 1;
    const words = before.slice(-1000).split(/\s+/).slice(0, -1);
    const context = words.filter((word) => word.length <= MOST_CONTEXT).join(" ");
    return { code, line, context: context.slice(-MOST_CONTEXT).trim() };
  });
}

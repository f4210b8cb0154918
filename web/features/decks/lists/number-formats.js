// A workbook keeps 0.5 where its cell shows 50%, and the library that reads it gives only the number.
import SSF from "ssf";

/** Formats that a file names only by number: a Japanese Excel's dates, beside those that all have. */
const BUILT_IN = { 31: 'yyyy"年"m"月"d"日"', 55: 'yyyy"年"m"月"', 56: 'm"月"d"日"' };
/** General, the two dates that follow the computer's region, and text. */
const UNFORMATTED = [0, 14, 22, 49];

const ENTITIES = Object.entries({ "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" });
const NUMBER_CELL = /<c\b([^<>]*[^/<>])>(?:<f\b[^<>]*>(?:[^<>]*<\/f>)?)?<v>([-+.\dE]+)<\/v>/gi;

/** @param {string} text */
const escaped = (text) => ENTITIES.reduce((all, [sign, name]) => all.replaceAll(sign, name), text);

/** @param {string} xml */
const unescaped = (xml) =>
  ENTITIES.reduceRight((all, [sign, name]) => all.replaceAll(name, sign), xml);

/** @param {string} tag @param {string} name */
const attributeOf = (tag, name) => new RegExp(`\\s${name}="([^"]*)"`).exec(tag)?.[1];

/**
 * Each cell style's format, if it has one.
 * @param {string} styles The XML.
 * @returns {(string | undefined)[]}
 */
export function formatsIn(styles) {
  /** @type {Record<string, string>} */
  const codes = { ...SSF.get_table(), ...BUILT_IN };
  for (const [tag] of styles.matchAll(/<numFmt\s[^<]*/g))
    codes[`${attributeOf(tag, "numFmtId")}`] = unescaped(attributeOf(tag, "formatCode") ?? "");
  const [, ofCells = ""] = styles.split(/<\/?cellXfs\b/);
  return [...ofCells.matchAll(/<xf\s[^<]*/g)].map(([tag]) => {
    const id = Number(attributeOf(tag, "numFmtId"));
    return UNFORMATTED.includes(id) ? undefined : codes[id];
  });
}

/**
 * A sheet with each formatted number as the text that it shows.
 * @param {string} sheet The XML.
 * @param {(string | undefined)[]} formats
 * @param {boolean} date1904 Its workbook counts days as old Macs did.
 */
export const withNumbersShown = (sheet, formats, date1904) =>
  sheet.replace(NUMBER_CELL, (cell, tag, value) => {
    const format = formats[Number(attributeOf(tag, "s"))];
    if (!format || (attributeOf(tag, "t") ?? "n") !== "n") return cell;
    try {
      const shown = SSF.format(format, Number(value), { date1904 });
      return `<c${tag.replace(' t="n"', "")} t="str"><v>${escaped(shown)}</v>`;
    } catch {
      return cell;
    }
  });

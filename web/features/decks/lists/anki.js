// The lines that Anki (and Excel, with `sep=`) put before a list, and the markup in Anki's fields.

const DIRECTIVE =
  /^(?:#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):|(sep)=(?=.$))(.*)\n?/imy;

const SEPARATORS = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", space: " ", pipe: "|", colon: ":" }),
);

const ENTITIES = new Map(
  Object.entries({ nbsp: " ", amp: "&", lt: "<", gt: ">", quot: '"', apos: "'" }),
);

/**
 * @param {string} entity
 * @param {string} name
 */
function characterOf(entity, name) {
  if (name[0] !== "#") return ENTITIES.get(name) ?? entity;
  const code = Number(`0${name.slice(1)}`);
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : entity;
}

/** @param {string} field */
const withoutSounds = (field) => field.replace(/\[sound:[^[\]]*\]/g, "");

/** @param {string} field */
const withoutMarkup = (field) =>
  withoutSounds(field)
    .replace(/<rp>[^<]*<\/rp>/gi, "")
    .replace(/<rt>([^<]*)<\/rt>/gi, "[$1]")
    .replace(/<\/?(br|div|p|li)\b[^<>]*>/gi, "\n")
    .replace(/<\/?[a-z][^<>]*>/gi, "")
    .replace(/&(#?\w+);/g, characterOf)
    .replace(/\s+/g, (gap) => (gap.includes("\n") ? "\n" : gap));

/**
 * Takes the directives off the top of a list.
 * @param {string} text
 */
export function readDirectives(text) {
  /** @type {Map<string, string>} */
  const given = new Map();
  let body = text;
  for (;;) {
    DIRECTIVE.lastIndex = 0;
    const [line, name, sep, value = ""] = DIRECTIVE.exec(body) ?? [];
    if (!line) break;
    given.set(sep ? "separator" : name.toLowerCase(), value);
    body = body.slice(line.length);
  }
  const separator = given.get("separator");
  const isAnki = body !== text && text[0] === "#";
  const isHtml = given.get("html")?.trim().toLowerCase() === "true";
  return {
    body,
    separator: separator && (SEPARATORS.get(separator.trim().toLowerCase()) ?? separator[0]),
    /** Columns that hold Anki's own ids, deck names and tags. */
    bookkeeping: [...given].flatMap(([name, value]) => (/ column$/.test(name) ? +value - 1 : [])),
    /** @type {(field: string) => string} */
    plainText: isHtml ? withoutMarkup : isAnki ? withoutSounds : (field) => field,
  };
}

// The lines that Anki (and Excel, with `sep=`) put before a list, and the markup in Anki's fields.

const DIRECTIVE =
  /(?:#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):|(sep)=(?=.$))(.*)\n?/gimy;

const SEPARATORS = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", space: " ", pipe: "|", colon: ":" }),
);

const SOUND = /\[sound:[^[\]]*\]/g;
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}/g;

/** Takes the directives off the top of a list. @param {string} text */
export function readDirectives(text) {
  const lines = [...text.matchAll(DIRECTIVE)];
  const given = new Map(
    lines.map(([, name = "separator", , value]) => [name.toLowerCase(), value]),
  );
  const separator = given.get("separator");
  const html = given.get("html");
  return {
    body: text.replace(DIRECTIVE, ""),
    separator: separator && (SEPARATORS.get(separator.trim().toLowerCase()) ?? separator[0]),
    /** Columns that hold Anki's own ids, deck names and tags. */
    bookkeeping: [...given].flatMap(([name, value]) => (/ column$/.test(name) ? +value - 1 : [])),
    isHtml: html === undefined ? undefined : /true/i.test(html),
  };
}

/** @param {string} text */
export const mayBeHtml = (text) => /<[a-z][^<>]*>|&#?\w+;/i.test(text);

/** Older exports do not say so. A list about HTML itself has none of these. @param {string} text */
export const looksLikeHtml = (text) => /\S<(br|div)\b|&(?!amp|lt|gt|quot)[a-z]+;/i.test(text);

/** The browser knows all two thousand. @param {string} entities */
const charactersOf = (entities) =>
  Object.assign(document.createElement("textarea"), { innerHTML: entities }).value;

/** @param {string} field */
export const withoutHtml = (field) =>
  field
    .replace(/<rp>[^<]*<\/rp>/gi, "")
    .replace(/<rt>([^<]*)<\/rt>/gi, "[$1]")
    .replace(/<\/?(br|div|p|li)\b[^<>]*>/gi, "\n")
    .replace(/<\/?[a-z][^<>]*>/gi, "")
    .replace(/&#?\w+;[^<]*/g, charactersOf)
    .replace(/\s+/g, (gap) => (gap.includes("\n") ? "\n" : gap));

/**
 * A note without its sounds and its clozes' marks. A cloze with nothing beside it is a pair by
 * itself: the sentence with a gap, and the whole sentence.
 * @param {string[]} fields
 */
export function asShown(fields) {
  const silent = fields.map((field) => field.replace(SOUND, ""));
  const whole = silent.map((field) => field.replace(CLOZE, "$1"));
  const cloze = silent.findIndex((field, at) => field !== whole[at]);
  if (cloze < 0 || whole[cloze + 1]?.trim()) return whole;
  return whole.toSpliced(cloze, 2, silent[cloze].replace(CLOZE, "[...]"), whole[cloze]);
}

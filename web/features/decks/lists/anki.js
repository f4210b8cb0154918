// The lines that Anki (and Excel, with `sep=`) put before a list, and the markup in Anki's fields.

const DIRECTIVE =
  /(?:#(separator|html|tags|columns|notetype|deck|if matches|\w+ column):|(sep)=(?=.$))(.*)\n?/gimy;

const SEPARATORS = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", space: " ", pipe: "|", colon: ":" }),
);

const SOUND = /\[sound:[^[\]]*\]/g;
const PICTURE = /<img\b[^<>]*>/gi;
const ENDING = "\\.(jpe?g|png|gif|webp|avif|svg|bmp)\\b";
const PICTURE_FILE = new RegExp(`<img\\s[^<>]*(${ENDING}|data:image)`, "i");
/** An export without HTML has a picture's file name in its place. */
const PICTURE_NAME = new RegExp(`(?<=^|\\s)\\S{1,200}${ENDING}(?=\\s|$)`, "gim");
const CLOZE = /\{\{c\d+::([^{}]*?)(?:::([^{}]*))?\}\}/g;

/** Stands for a field that had only a picture, a sound or a gap, so that its row makes no twin cards. */
export const LEFT_OUT = "\ufffc";

/** @param {string} text */
export const hasPictures = (text) => text.search(PICTURE) >= 0;

/** Takes the directives off the top of a list. @param {string} text */
export function readDirectives(text) {
  const lines = [...text.matchAll(DIRECTIVE)];
  const given = new Map(
    lines.map(([, name = "separator", , value]) => [name.toLowerCase(), value]),
  );
  const separator = given.get("separator");
  const html = given.get("html");
  const body = text.replace(DIRECTIVE, "");
  return {
    body: /false/i.test(`${html}`) ? body.replace(PICTURE_NAME, LEFT_OUT) : body,
    separator: separator && (SEPARATORS.get(separator.trim().toLowerCase()) ?? separator[0]),
    /** Columns that hold Anki's own ids, deck names and tags. */
    bookkeeping: [...given].flatMap(([name, value]) => (/ column$/.test(name) ? +value - 1 : [])),
    isHtml: html === undefined ? undefined : /true/i.test(html),
  };
}

/** @param {string} text */
export const mayBeHtml = (text) => /<[a-z][^<>]*>|&#?\w+;/i.test(text);

/** Older exports do not say so. A list about HTML itself has none of these. @param {string} text */
export const looksLikeHtml = (text) =>
  /\S<(br|div)\b|&(?!amp|lt|gt|quot)[a-z]+;/i.test(text) || PICTURE_FILE.test(text);

/** The browser knows all two thousand. @param {string} entities */
const charactersOf = (entities) =>
  Object.assign(document.createElement("textarea"), { innerHTML: entities }).value;

/** @param {string} field */
export const withoutHtml = (field) =>
  field
    .replace(PICTURE, LEFT_OUT)
    .replace(/<rp>[^<]*<\/rp>/gi, "")
    .replace(/<rt>([^<]*)<\/rt>/gi, "[$1]")
    .replace(/<\/?(br|div|p|li)\b[^<>]*>/gi, "\n")
    .replace(/<\/?[a-z][^<>]*>/gi, "")
    .replace(/&#?\w+;[^<]*/g, charactersOf)
    .replace(/\s+/g, (gap) => (gap.includes("\n") ? "\n" : gap));

/** @param {string} field */
function withoutMedia(field) {
  const marked = field.replace(SOUND, LEFT_OUT);
  const text = marked.replaceAll(LEFT_OUT, "");
  return text.trim() || text === marked ? text : LEFT_OUT;
}

/** A cloze's question: the sentence with a gap, or the hint where the gap is all there is. @param {string} field */
function withGap(field) {
  const isAllGap = !/[\p{L}\p{N}]/u.test(field.replace(CLOZE, ""));
  if (!isAllGap) return field.replace(CLOZE, "[...]");
  return (
    [...field.matchAll(CLOZE)]
      .map(([, , hint]) => hint)
      .join(" ")
      .trim() || LEFT_OUT
  );
}

/**
 * A note without its pictures, its sounds and its clozes' marks. A cloze with nothing beside it is a
 * pair by itself: its question, and the whole sentence.
 * @param {string[]} fields
 */
export function asShown(fields) {
  const texts = fields.map(withoutMedia);
  const whole = texts.map((field) => field.replace(CLOZE, "$1"));
  const cloze = texts.findIndex((field, at) => field !== whole[at]);
  if (cloze < 0 || whole[cloze + 1]?.replace(LEFT_OUT, "").trim()) return whole;
  return whole.toSpliced(cloze, 2, withGap(texts[cloze]), whole[cloze]);
}

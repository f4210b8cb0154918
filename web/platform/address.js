// The one place that reads and writes addresses. What the query means is the engine's to say.

/**
 * @typedef {object} Address
 * @property {string} query Decoded, for the engine.
 * @property {string[]} names Of its parameters, in lower case.
 * @property {string[]} languages What each `lang` asks for, in lower case and with no region.
 * @property {boolean} [isReload] Whether the person was here already, and followed no link.
 * @property {URLSearchParams} fragment
 */

/** A Japanese keyboard's ＝ and ＆, as typed and as a browser encodes them. */
const [WIDE_EQUALS, WIDE_AND] = [/＝|%EF%BC%9D/gi, /＆|%EF%BC%86/gi];

/** @param {string} text */
const plain = (text) =>
  text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim();

/** @param {string} text From the "?" or "#" on. */
function entriesOf(text) {
  const narrowed = text.slice(1).replace(WIDE_EQUALS, "=").replace(WIDE_AND, "&");
  return [...new URLSearchParams(narrowed)].map(([name, value]) => [
    plain(name).toLowerCase().replace(/^amp;/, ""),
    plain(value),
  ]);
}

/**
 * @param {{ search: string, hash: string }} link
 * @returns {Address}
 */
export function readAddress({ search, hash }) {
  const entries = entriesOf(search);
  const tags = entries.flatMap(([name, tag]) => (name === "lang" ? tag.toLowerCase() : []));
  return {
    query: entries.map((entry) => entry.join("=").replaceAll("&", "%26")).join("&"),
    names: entries.map(([name]) => name),
    languages: [...new Set(tags.map((tag) => tag.replace(/-[a-z]{2}$/, "")))],
    fragment: new URLSearchParams(entriesOf(hash)),
  };
}

/**
 * A link to this page.
 * @param {string} query
 * @param {Record<string, string | null | undefined>} fragment What is missing is left out.
 */
export function linkTo(query, fragment = {}) {
  const link = new URL(location.href);
  link.search = query;
  link.hash = Object.entries(fragment)
    .flatMap(([name, value]) => (value ? `${name}=${value}` : []))
    .join("&");
  return link.href;
}

/** Whether links to this page open on no other device. */
export const isOnlyHere = () => /^(|localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

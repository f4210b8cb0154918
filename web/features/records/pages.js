// Results are stored a page at a time. With a row for each, Chromium spends about 0.2 ms on every
// write, which is ten seconds for the largest import.

const PAGES = 1024;

/** 32-bit FNV-1a. @param {string} text */
export function hashOf(text) {
  let hash = 2166136261;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 16777619);
  return hash >>> 0;
}

/** A page's name is no result's key, and stands for the page's own damage. @param {string} key */
export const pageOf = (key) => (key.startsWith("#") ? key : `#${hashOf(key) % PAGES}`);

/**
 * @param {Map<string, unknown>} pages
 * @returns {Map<string, unknown>} What they hold, by key.
 */
export function unpaged(pages) {
  const results = new Map();
  for (const [name, page] of pages) {
    const isWhole = Array.isArray(page) && page.every((line) => typeof line?.[0] === "string");
    for (const line of isWhole ? page : [[name, page]]) results.set(line[0], line[1] ?? null);
  }
  return results;
}

/**
 * @param {Map<string, unknown>} results
 * @returns {Map<string, [key: string, value: unknown][]>}
 */
export function paged(results) {
  const pages = new Map();
  for (const line of results) {
    const name = pageOf(line[0]);
    if (pages.has(name)) pages.get(name).push(line);
    else pages.set(name, [line]);
  }
  return pages;
}

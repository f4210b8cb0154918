/** The address's parameters, decoded, with full-width letters and digits made plain. */
function parameters() {
  return [...new URLSearchParams(location.search)].map((entry) =>
    entry.map((text) =>
      text
        .normalize("NFKC")
        .replace(/\p{Cf}/gu, "")
        .trim(),
    ),
  );
}

export function addressQuery() {
  return parameters()
    .map((entry) => entry.join("=").replaceAll("&", "%26"))
    .join("&");
}

export function addressLanguage() {
  return parameters()
    .find(([name]) => /^(amp;)?lang$/i.test(name))?.[1]
    .toLowerCase();
}

/** @param {string} query */
export function linkTo(query) {
  const link = new URL(location.href);
  link.search = query;
  link.hash = "";
  return link.href;
}

/**
 * Makes a reload open this query. A language in the address stays there, as the one now in use.
 * @param {string} query
 */
export function writeAddress(query) {
  const language = addressLanguage() === undefined ? "" : `lang=${document.documentElement.lang}`;
  const link = linkTo([query, language].filter(Boolean).join("&"));
  try {
    if (link !== location.href) history.replaceState(null, "", link);
  } catch {
    // Some frames have no address of their own to change.
  }
}

/** By the local calendar, as YYYY-MM-DD. */
export function today() {
  const now = new Date();
  const parts = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  return parts.map((part) => `${part}`.padStart(2, "0")).join("-");
}

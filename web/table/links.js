// Writing addresses. boot/address.js reads them.
import { language } from "../words/language.js";

/** @import { Game } from "./table.js" */

/**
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

/** @param {string | URL} link */
export function replaceAddress(link, state = history.state) {
  try {
    history.replaceState(state, "", link);
  } catch {
    // Some frames have no address of their own to change.
  }
}

/**
 * Makes a reload open this setup with these names, and this deal if the player chose it. A language
 * in the address stays there, as the one now in use.
 * @param {Game} game
 */
export function writeAddress({ view, payload, race, typedNames }) {
  const isChosen = view.origin === "numbered" || view.origin === "daily";
  const query = [
    isChosen ? view.dealQuery : view.setup.query,
    window.boot.address.names.includes("lang") && `lang=${language}`,
  ];
  const link = linkTo(query.filter(Boolean).join("&"), { deck: payload, race });
  replaceAddress(link, { names: typedNames });
}

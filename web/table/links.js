// The game's address: written as games are dealt, and read when the page or a link opens.
import { people } from "../household/people.js";
import { isSeats, peopleIn } from "../household/seats.js";
import { allSeries } from "../household/series.js";
import { linkTo } from "../platform/address.js";
import { setAddress } from "../platform/history.js";
import { showNotice } from "../ui/notice.js";
import { language, words } from "../words/language.js";

/** @import { Address } from "../platform/address.js" */
/** @import { GameTable } from "./game-table.js" */
/** @import { Choice, Game } from "./table.js" */

/** What a reload needs besides the address. It holds ids, and no name. @param {Game} game */
function notesOf({ seats, series, beneath }) {
  const kept = series ?? beneath;
  const own = seats.map(({ person }) => (person ? { person } : {}));
  return { seats: own, series: kept?.isPrivate ? undefined : kept?.id };
}

/** Unless they name nobody, or someone who has gone. @param {unknown} noted */
function seatsIn(noted) {
  const seats = isSeats(noted) ? /** @type {Game["seats"]} */ (noted) : [];
  return peopleIn(seats).length > 0 && peopleIn(seats).every(people.get) ? seats : undefined;
}

/**
 * Makes a reload open this setup with these people, and this deal if the player chose it. A language
 * in the address stays there, as the one now in use.
 * @param {GameTable} table
 */
export function writeAddress({ game, host }) {
  const { view, payload, race } = game;
  const isChosen = view.origin !== "fresh" && view.origin !== "retry";
  const query = [
    !host.fragment && (isChosen ? view.dealQuery : view.setup.query),
    window.boot.address.languages.length > 0 && `lang=${language}`,
  ];
  const link = linkTo(query.filter(Boolean).join("&"), host.fragment ?? { deck: payload, race });
  setAddress(link, notesOf(game));
}

/** The link that opened the game stays as it came, unless its host names one. @param {GameTable} table */
export const writeNotes = (table) =>
  table.host.fragment ? writeAddress(table) : setAddress(undefined, notesOf(table.game));

/**
 * Deals the game that an address asks for or, saying why, the plain duel. Its features then open what
 * else it names.
 * @param {GameTable} table
 * @param {Address} address
 * @param {Record<string, any>} [notes] Only for a page that is opening.
 */
export async function openAddress(table, address, notes) {
  const { query, fragment } = address;
  // As it came, but for the names of screens, which last only while they are open.
  const link = linkTo(location.search, Object.fromEntries(fragment));
  const features = await table.featureLoader.loadAll(table.featureLoader.linkedBy(address));
  const parts = await Promise.all(features.map((feature) => feature.readLink?.(address)));

  if (notes || parts.some(Boolean)) {
    const series = notes?.series && allSeries.get(notes.series);
    /** @type {Choice} */
    const choice = Object.assign({ query, seats: seatsIn(notes?.seats) }, ...parts);
    const trouble =
      parts.find((part) => typeof part === "function") ?? (await table.dealer.open(choice));
    if (trouble) await table.dealer.open({ query: "" });
    setAddress(link, { ...notesOf(table.game), series: series?.id });
    const isReopened = series && (await table.runner.reopen(series));
    if (trouble && !isReopened) showNotice(() => trouble() + words.link.fallback);
  } else {
    writeAddress(table);
  }
  for (const feature of features) await feature.openLink?.(table, address);
  table.seating.ask();
}

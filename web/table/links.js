// The game's address: written as games are dealt, and read when the page or a link opens.
import { linkTo } from "../platform/address.js";
import { setAddress } from "../platform/history.js";
import { isTextList } from "../platform/shapes.js";
import { showNotice } from "../ui/notice.js";
import { language, words } from "../words/language.js";

/** @import { Address } from "../platform/address.js" */
/** @import { GameTable } from "./game-table.js" */
/** @import { Choice, Game } from "./table.js" */

/** What a reload needs besides the address. @param {Game} game */
const notesOf = ({ typedNames, activity }) => ({ names: typedNames, activity });

/**
 * Makes a reload open this setup with these people, and this deal if the player chose it. A language
 * in the address stays there, as the one now in use.
 * @param {GameTable} table
 */
export function writeAddress({ game, host }) {
  const { view, payload, race } = game;
  const isChosen = view.origin === "numbered" || view.origin === "daily";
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
  const activity = typeof notes?.activity?.feature === "string" ? notes.activity : undefined;

  if (notes || parts.some(Boolean)) {
    /** @type {Choice} */
    const choice = Object.assign(
      { query, names: isTextList(notes?.names) ? notes.names : [] },
      ...parts,
    );
    const host = activity && (await table.featureLoader.load(activity.feature));
    if (host && !host.reopen) choice.activity = activity;
    const trouble =
      parts.find((part) => typeof part === "function") ?? (await table.dealer.open(choice));
    if (trouble) {
      await table.dealer.open({ query: "" });
      showNotice(() => trouble() + words.link.fallback);
    }
    setAddress(link, { ...notesOf(table.game), activity: choice.activity ?? activity });
    await host?.reopen?.(table, activity);
  } else {
    writeAddress(table);
  }
  for (const feature of features) await feature.openLink?.(table, address);
}

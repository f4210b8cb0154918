// Which versions of decks something still needs.
import { contests } from "../../races.js";
import { replays } from "../../results/collections.js";
import { savedGames } from "../../saved-games.js";
import { allSeries } from "../../series.js";

/** This visit's, which play even where storage fails. @type {Map<string, import("../deck.js").Deck>} */
export const atHand = new Map();

/**
 * The id of the version that a stored game, race or series was dealt from.
 * @param {{ save?: string, query?: string, deck?: { id: string } }} record
 */
export const dealtFrom = ({ save, query, deck }) =>
  deck?.id ?? /\bdeck=([\w-]+)/.exec(`${save ?? query}`)?.[1];

export async function versionsInUse() {
  const games = await Promise.all([replays.all(), contests.all()]);
  const records = [...games.flat(), ...savedGames.all(), ...allSeries.all()];
  return new Set([...records.map(dealtFrom), ...atHand.keys()]);
}

import { savedGames } from "../household/saved-games.js";
import { isScreenOpen } from "../ui/stack.js";
import { words } from "../words/language.js";
import { isOwnersGame } from "./view/kinds.js";
import { hasPanel } from "./view/panel.js";

/** @import { GameTable } from "./game-table.js" */
/** @import { Offer, Table } from "./table.js" */

const PLACES = 2;

/** One of the owner's games that nobody has begun, where whatever waits is offered. @param {Table} table */
export const isIdle = ({ game: { view, series, race }, kept }) =>
  isOwnersGame(view) && !series && !race && !kept.hasBegun;

/** The toolbar's two places. They are filled afresh only when something has changed, not at each pick. */
export class Offers {
  #table;
  /** @type {{ moment: unknown[], offers: Offer[] } | undefined} */
  #last;
  #isNewcomer = true;

  /** @param {GameTable} table */
  constructor(table) {
    this.#table = table;
  }

  begin() {
    this.#isNewcomer = savedGames.isEmpty();
    this.forget();
  }

  forget() {
    this.#last = undefined;
  }

  /** A newcomer has the language switch in one of the places. Later it is in the menu. */
  get hasLanguage() {
    return this.#isNewcomer && !this.#table.game.view.over;
  }

  /** @returns {Offer[]} */
  shown() {
    const { host, game, kept } = this.#table;
    const own = host.offer?.();
    if (own !== undefined) return own ? [own] : [];
    // While the result shows, it has もう一回 itself.
    const lacksAgain = game.view.over && !isScreenOpen() && !hasPanel();
    const moment = [kept.hasBegun, game.view.over, lacksAgain, words];
    if (!this.#last?.moment.every((part, index) => part === moment[index])) {
      this.#last = { moment, offers: this.#gather(lacksAgain) };
    }
    return this.#last.offers;
  }

  /** @param {boolean} lacksAgain */
  #gather(lacksAgain) {
    const { saved, featureLoader, again, kept } = this.#table;
    const own = lacksAgain
      ? { label: words.result.again, take: again, order: 2 }
      : !kept.hasBegun && saved.offer();
    return [...(own ? [own] : []), ...featureLoader.offers()]
      .sort((one, other) => (one.order ?? 9) - (other.order ?? 9))
      .slice(0, PLACES - Number(this.hasLanguage));
  }
}

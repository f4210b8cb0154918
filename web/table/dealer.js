import { Engine, readSave } from "../engine/index.js";
import { randomUint32 } from "../platform/ids.js";
import { showNotice } from "../ui/notice.js";
import { words } from "../words/language.js";
import { problemText } from "../words/phrases.js";
import { writeAddress } from "./links.js";
import { announceStart } from "./view/announcer.js";
import { plainFaces } from "./view/plain-faces.js";
import { styleFor } from "./view/variants.js";

/** @import { Setup } from "../engine/engine.js" */
/** @import { GameTable } from "./game-table.js" */
/** @import { Saved } from "./saving/saving.js" */
/** @import { Cards, Choice, Trouble } from "./table.js" */

/** @type {Cards} */
const PLAIN_CARDS = { faces: plainFaces };

/** Every way in which a game comes to the table. The owner's two come at once, with no await. */
export class Dealer {
  #table;
  /** Counts the games asked for, so that one that was slow to get ready gives way to a later one. */
  #asked = 0;

  /** @param {GameTable} table */
  constructor(table) {
    this.#table = table;
  }

  /** Deals, or says why not. @param {Choice} choice */
  async deal(choice) {
    let isDealt = false;
    const trouble = await this.open(choice, () => {
      isDealt = true;
      this.#introduce(words.speech.dealt);
    });
    if (trouble) showNotice(trouble);
    return isDealt;
  }

  /**
   * Deals without a word, as for a page that has just opened.
   * @param {Choice} choice
   * @param {() => void} [dealt]
   * @returns {Promise<Trouble | undefined>}
   */
  async open({ query, names = [], deck, race, activity, arrange }, dealt) {
    if (deck) query = `${Engine.edit(query, "deck", deck.id)}`;
    const asked = Engine.check(query);
    if ("error" in asked) return () => problemText(asked);
    const ready = this.#cardsFor(asked.setup, { deck, activity });
    const cards = ready instanceof Promise ? await ready : ready;
    if (typeof cards !== "object") return cards;
    // Only now is the deck's length known.
    const given = cards.sides && !arrange ? Engine.check(query, cards.sides) : asked;
    if ("error" in given) return () => problemText(given);
    const { engine } = this.#table;
    const start = () =>
      arrange ? arrange(engine, cards) : engine.start(query, randomUint32(), cards.sides);
    this.#put(start, { ...cards, typedNames: names, race, activity });
    dealt?.();
    if (given.shortened) showNotice(() => words.link.shortened(given.setup.cards));
  }

  /** Loads a saved game, or says why not. @param {Saved} saved */
  async restore(saved) {
    const { save, names, race, activity } = saved;
    const { engine, error } = readSave(save);
    const cards = error
      ? () => words.saving.errors[error]
      : await this.#cardsFor(engine.view().setup, { activity });
    if (typeof cards === "function") showNotice(cards);
    if (typeof cards !== "object") return false;
    const setting = { ...cards, typedNames: names, race, activity };
    this.#put(() => this.#table.engine.load(save), setting, saved);
    this.#introduce(words.speech.resumed);
    return true;
  }

  reset() {
    const { host, game } = this.#table;
    if (host.reset) host.reset();
    else this.#redeal(game.view.setup.baseQuery);
  }

  /** The same seats again, with the first move passed on, unless a feature knows better. */
  async again() {
    const { host, game } = this.#table;
    if (host.again) return host.again();
    const asked = ++this.#asked;
    const features = game.activity ? [] : await this.#table.features();
    if (asked !== this.#asked) return;
    const feature = features.find(({ again }) => again);
    if (feature) feature.again?.(this.#table);
    else this.#redeal(game.view.setup.rematchQuery);
  }

  /** Plays on from a turn of the game that has just ended. It is part of no activity. @param {number} turn */
  retry(turn) {
    const { game, engine } = this.#table;
    this.#put(() => engine.retry(turn), { ...game, race: null, activity: undefined });
    this.#introduce(words.speech.resumed);
  }

  /** @param {string} query */
  async #redeal(query) {
    const { game, featureLoader } = this.#table;
    /** @type {Choice} */
    let choice = { query, names: game.typedNames, deck: game.deck };
    const asked = ++this.#asked;
    for (const { renew } of game.deck ? featureLoader.loaded.values() : []) {
      if (renew) choice = await renew(choice);
    }
    if (asked === this.#asked) this.deal(choice);
  }

  /**
   * Undefined if a later game has been asked for meanwhile.
   * @param {Setup} setup
   * @param {Pick<Choice, "deck" | "activity">} given
   */
  #cardsFor(setup, { deck, activity }) {
    const { featureLoader } = this.#table;
    const needed = featureLoader.neededBy(setup, activity);
    const styled = styleFor(setup);
    if (needed.length === 0 && !styled) return PLAIN_CARDS;
    const asked = ++this.#asked;
    /** @returns {Promise<Cards | Trouble>} */
    async function find() {
      const [arrived] = await Promise.all([featureLoader.loadAll(needed), styled]);
      if (arrived.length < needed.length) return () => words.saving.incomplete;
      for (const feature of arrived) {
        const cards = await feature.cardsFor?.(setup, deck);
        if (cards) return cards;
      }
      return PLAIN_CARDS;
    }
    return find().then((cards) => (asked === this.#asked ? cards : undefined));
  }

  /** @type {GameTable["replaceGame"]} */
  #put(arrange, setting, saved) {
    this.#asked++;
    this.#table.replaceGame(arrange, setting, saved);
  }

  /** @param {string} opening */
  #introduce(opening) {
    const table = this.#table;
    writeAddress(table);
    table.tableView.board.focus();
    announceStart(opening, table.game, table.label());
  }
}

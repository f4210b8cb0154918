import { Engine, readSave } from "../engine/index.js";
import { withoutGuests } from "../household/seats.js";
import { allSeries, keepSeries } from "../household/series.js";
import { randomUint32 } from "../platform/ids.js";
import { showNotice } from "../ui/notice.js";
import { words } from "../words/language.js";
import { problemText } from "../words/phrases.js";
import { writeAddress } from "./links.js";
import { withNewestDeck } from "./series.js";
import { announceStart } from "./view/announcer.js";
import { plainFaces } from "./view/plain-faces.js";
import { styleFor } from "./view/variants.js";

/** @import { Setup } from "../engine/engine.js" */
/** @import { Replay } from "../household/games.js" */
/** @import { GameTable } from "./game-table.js" */
/** @import { Cards, Choice, Trouble } from "./table.js" */

/** @type {Cards} */
const PLAIN_CARDS = { faces: plainFaces };

/** Every way in which a game comes to the table. The owner's two come at once, with no await. */
export class Dealer {
  #table;
  #asked = 0;

  /** @param {GameTable} table */
  constructor(table) {
    this.#table = table;
  }

  /** For a game that is slow to get ready. It gives what tells whether a later one has been asked for. */
  queue() {
    const asked = ++this.#asked;
    return () => asked !== this.#asked;
  }

  /** Deals, or says why not. @param {Choice} choice */
  async deal(choice) {
    let isDealt = false;
    const trouble = await this.open(choice, () => {
      isDealt = true;
      this.#introduce(words.speech.dealt);
      this.#table.seating.ask();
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
  async open({ query, seats, deck, arrange, ...part }, dealt) {
    if (deck) query = `${Engine.edit(query, "deck", deck.id)}`;
    const asked = Engine.check(query);
    if ("error" in asked) return () => problemText(asked);
    const ready = this.#cardsFor(asked.setup, deck, part.series);
    const cards = ready instanceof Promise ? await ready : ready;
    if (typeof cards !== "object") return cards;
    // Only now is the deck's length known.
    const given = cards.sides && !arrange ? Engine.check(query, cards.sides) : asked;
    if ("error" in given) return () => problemText(given);
    const { engine, seating } = this.#table;
    const start = () =>
      arrange ? arrange(engine, cards) : engine.start(query, randomUint32(), cards.sides);
    this.#put(start, { ...cards, ...part, seats: seating.begin(asked.setup, seats, part.series) });
    dealt?.();
    if (given.shortened) showNotice(() => words.link.shortened(given.setup.cards));
  }

  /** Loads a saved game or a replay, or says why not. @param {Replay} saved */
  async restore(saved) {
    const { runner, seating } = this.#table;
    const { save, seats, race, isPractice } = saved;
    const { engine, error } = readSave(save);
    if (error) return this.#refuse(() => words.saving.errors[error]);
    const { setup, over, origin } = engine.view();
    const own = saved.series ? allSeries.get(saved.series) : undefined;
    const isOvertaken = this.queue();
    const part =
      over || origin === "retry"
        ? { beneath: (over && runner.toComeBackTo) || own }
        : await runner.partIn(own);
    if (typeof part === "function" || isOvertaken()) return this.#refuse(part);
    // A pupil's work has its own copy of its deck, which may have been mended since.
    const deck = own?.isPrivate && "known" in part ? part.known?.deck : undefined;
    const cards = await this.#cardsFor(setup, deck, "series" in part ? own : undefined);
    if (typeof cards !== "object") return this.#refuse(cards);
    const setting = { ...cards, ...part, race, isPractice, seats: seating.keep(setup, seats) };
    this.#put(() => this.#table.engine.load(save), setting, saved);
    this.#introduce(words.speech.resumed);
    return true;
  }

  reset() {
    const { host, game, runner } = this.#table;
    if (host.reset) host.reset();
    else if (runner.outlastsReset) runner.goOn({ isReset: true });
    else this.#redeal(game.view.setup.baseQuery);
  }

  /** A rematch among several begins a sitting, so that its score lasts. */
  again() {
    const { host, game, runner } = this.#table;
    if (host.again) host.again();
    else if (game.series || game.beneath || game.seats.length > 1) runner.goOn();
    else this.#redeal(game.view.setup.rematchQuery);
  }

  /** Plays on from a turn of the game that has just ended. @param {number} turn */
  retry(turn) {
    const { game, engine, runner } = this.#table;
    const { series, known, race, isPractice, ...setting } = game;
    const beneath = runner.toComeBackTo ?? runner.rematch();
    if (beneath) keepSeries(beneath);
    this.#put(() => engine.retry(turn), { ...setting, beneath });
    this.#introduce(words.speech.resumed);
  }

  /** @param {string} query */
  async #redeal(query) {
    const { seats, deck } = this.#table.game;
    const choice = { query, seats: withoutGuests(seats), deck };
    if (!deck) return this.deal(choice);
    const isOvertaken = this.queue();
    const newest = await withNewestDeck(choice);
    if (!isOvertaken()) await this.deal(newest);
  }

  /**
   * Undefined if a later game has been asked for meanwhile.
   * @param {Setup} setup
   * @param {Choice["deck"]} deck
   * @param {Choice["series"]} series
   */
  #cardsFor(setup, deck, series) {
    const { featureLoader } = this.#table;
    const needed = featureLoader.neededBy(setup, series);
    const styled = styleFor(setup);
    if (needed.length === 0 && !styled) return PLAIN_CARDS;
    const isOvertaken = this.queue();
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
    return find().then((cards) => (isOvertaken() ? undefined : cards));
  }

  /** @param {unknown} trouble Anything else is a game that gave way to a later one. */
  #refuse(trouble) {
    if (typeof trouble === "function") showNotice(/** @type {Trouble} */ (trouble));
    return false;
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

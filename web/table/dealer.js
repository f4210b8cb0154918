import { secondPart } from "../boot/second-part.js";
import { Engine } from "../engine/index.js";
import { randomUint32 } from "../platform/ids.js";
import { showNotice } from "../ui/notice.js";
import { words } from "../words/language.js";
import { problemText } from "../words/phrases.js";
import { plainKitFor } from "./cards.js";
import { writeAddress } from "./links.js";
import { winsAfter } from "./tally.js";
import { announceStart } from "./view/announcer.js";

/** @import { Setup } from "../engine/engine.js" */
/** @import { Saved } from "../features/records/types.js" */
/** @import { Choice, Sitting, Trouble } from "./table.js" */

/** Every way in which a game comes to the table. The owner's two come at once, with no await. */
export class Dealer {
  #app;
  /** Counts the games asked for, so that one that was slow to get ready gives way to a later one. */
  #asked = 0;

  /** @param {import("./app.js").App} app */
  constructor(app) {
    this.#app = app;
  }

  /** Deals, or says why not. @param {Choice} choice */
  async start(choice) {
    const trouble = await this.open(choice, () => this.#introduce(words.speech.dealt));
    if (trouble) showNotice(trouble);
  }

  /**
   * Deals without a word, as for a page that has just opened.
   * @param {Choice} choice
   * @param {() => void} [dealt]
   * @returns {Promise<Trouble | undefined>}
   */
  async open({ query, names = [], deck, race, rematch }, dealt) {
    if (deck) query = `${query.replace(/(^|&)deck=[^&]*/g, "")}&deck=${deck.id}`;
    const asked = Engine.check(query);
    if ("error" in asked) return () => problemText(asked);
    const kit = plainKitFor(asked.setup, race) ?? (await this.#fullKitFor(asked.setup, deck));
    if (typeof kit !== "object") return kit;
    // Only now is the deck's length known.
    const given = kit.sides ? Engine.check(query, kit.sides) : asked;
    if ("error" in given) return () => problemText(given);
    this.#deal(query, { ...kit, typedNames: names, race, rematch });
    dealt?.();
    if (given.shortened) showNotice(() => words.link.shortened(given.setup.cards));
  }

  /**
   * Loads a saved game, or says why not.
   * @param {Saved} saved
   * @returns {Promise<boolean>} Whether it is on the table.
   */
  async restore(saved) {
    const { save, names, race } = saved;
    const { error, setup } = this.#app.saved.inspect(save);
    const kit = error
      ? () => words.saving.errors[error]
      : (plainKitFor(setup, race) ?? (await this.#fullKitFor(setup)));
    if (typeof kit === "function") showNotice(kit);
    if (typeof kit !== "object") return false;
    this.#put(() => this.#app.engine.load(save), { ...kit, typedNames: names, race }, saved);
    this.#app.screen.board.focus();
    this.#introduce(words.speech.resumed);
    return true;
  }

  reset() {
    const { game } = this.#app;
    this.#deal(game.view.setup.baseQuery, { ...game, race: null, wins: undefined });
    this.#introduce(words.speech.dealt);
  }

  /** The same seats again, with the first move passed on. */
  async rematch() {
    const { game, screen } = this.#app;
    const asked = ++this.#asked;
    const query = game.rematch ? await game.rematch(game) : game.view.setup.rematchQuery;
    if (asked !== this.#asked) return;
    this.#deal(query, { ...game, race: null, wins: winsAfter(game) });
    screen.board.focus();
    this.#introduce(words.speech.dealt);
  }

  /** Plays on from a turn of the game that has just ended. @param {number} turn */
  retry(turn) {
    const { game, engine, screen } = this.#app;
    this.#put(() => engine.retry(turn), { ...game, race: null, wins: winsAfter(game) });
    screen.board.focus();
    this.#introduce(words.speech.resumed);
  }

  /**
   * @param {Setup} setup
   * @param {Choice["deck"]} [deck]
   */
  async #fullKitFor(setup, deck) {
    const asked = ++this.#asked;
    const kit = await (await secondPart()).kitFor(setup, deck);
    return asked === this.#asked ? kit : undefined;
  }

  /**
   * @param {string} query
   * @param {Sitting} sitting
   */
  #deal(query, sitting) {
    const deck = /** @type {[number[]] | []} */ (sitting.sides ? [sitting.sides] : []);
    this.#put(() => this.#app.engine.start(query, randomUint32(), ...deck), sitting);
  }

  /** @type {import("./app.js").App["replaceGame"]} */
  #put(arrange, sitting, saved) {
    this.#asked++;
    this.#app.replaceGame(arrange, sitting, saved);
  }

  /** @param {string} opening */
  #introduce(opening) {
    const { game, saved } = this.#app;
    writeAddress(game);
    announceStart(opening, game, saved.label(game.view));
  }
}

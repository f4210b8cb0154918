// Shows a room's games on the table, at a pace at which nobody misses a card.
import { Engine } from "../../engine/index.js";
import { newId } from "../../platform/ids.js";
import { showNotice } from "../../ui/notice.js";
import { words } from "../../words/language.js";
import { choiceOf, goTo } from "./choice.js";
import { withMove, withWish } from "./protocol/room.js";
import * as trail from "./protocol/trail.js";

/** @import { Activity, Table } from "../../table/index.js" */
/** @import { Game, Room } from "./protocol/protocol.js" */
/** @import { Visit } from "./visit.js" */

/** Between flips that a device is catching up on. */
const FLIP_MS = 700;
/** For a result before another's もう一回 replaces it, and for what a watcher would have to tap away. */
const LOOK_MS = 4000;

export class Follower {
  /** Its identity tells this visit's games from any other, a replay of one included. @type {Activity} */
  activity = { feature: "room" };
  /** How far the game on the table has got. Null before the first. @type {Visit["kept"]["shown"]} */
  shown = null;
  /** The game that this device has asked for. */
  wished = 0;
  /** The next pick was known before the last was shown. */
  isCatchingUp = false;
  #table;
  #visit;
  #isDealing = false;
  /** A game that this page could not deal. */
  #refused = 0;
  #cameToWatch = false;
  #timer = 0;
  #changedAt = 0;

  /**
   * @param {Table} table
   * @param {Visit} visit
   */
  constructor(table, visit) {
    this.#table = table;
    this.#visit = visit;
    const stops = [table.on("drawn", this.#soon), table.on("changed", this.#noteChange)];
    visit.addEventListener("change", this.#soon);
    visit.addEventListener("close", () => stops.map((stop) => stop()));
  }

  get game() {
    const { room } = this.#visit;
    return room ? trail.gameOf(room, this.shown) : undefined;
  }

  /** Those at this device, in the game on the table. */
  get seats() {
    const [{ room, device }, { game }] = [this.#visit, this];
    return room && game ? trail.seatsAt(room, game, device) : [];
  }

  get isBehind() {
    return this.game?.picks !== this.shown?.picks;
  }

  /** Takes the table: for the game that this device was at, or else to wait for one. */
  async begin() {
    const { room, kept } = this.#visit;
    const game = room && trail.gameOf(room, kept.shown);
    if (room && game && kept.shown && this.#hasDeckOf(game))
      await this.#deal(room, game, kept.shown);
    if (this.shown && this.#table.game.view.over) this.#table.showEnding();
    if (this.shown || this.#isDealing) return;
    await this.#table.deal({ query: "", activity: this.activity });
  }

  /** A tap on a card. @param {number} card */
  pick(card) {
    const [{ room, device }, { game, shown }] = [this.#visit, this];
    const { awaitsDismissal, mover } = this.#table.game.view;
    if (awaitsDismissal) return this.#table.act((engine) => engine.dismiss());
    if (!room || !game || !shown || !trail.mayPick(room, shown, device, mover))
      return "not-your-turn";
    let { picks } = shown;
    const refusal = this.#table.act((engine) => {
      const step = engine.logMove(picks, card);
      if ("error" in step) return /** @type {import("../../engine/engine.js").Refusal} */ (step);
      picks = step.log;
      this.shown = { ...shown, picks };
      return step;
    });
    if (refusal === "too-large") return void showNotice(() => words.room.tooLong);
    if (!refusal) this.#visit.edit((now) => withMove(now, game, mover, picks));
    return refusal;
  }

  /** @param {number} number The game that this device's people want next. */
  wish(number) {
    this.wished = number;
    if (this.seats.length > 0 || this.#visit.isMaker)
      this.#visit.edit((room) => withWish(room, number));
    this.#soon();
  }

  #soon = () => queueMicrotask(() => this.#follow());

  /** @param {import("../../engine/engine.js").GameEvent[]} events */
  #noteChange = (events) => {
    if (events.length === 0 || !this.shown || this.#isDealing) return;
    this.#changedAt = performance.now();
    this.shown = { ...this.shown, save: this.#table.engine.save() };
    // Later, by when the room holds a pick of this device's too.
    queueMicrotask(() => this.#visit.keep({ shown: this.shown }));
  };

  /** Whether the table has stood still so long. If not, it looks again when it has. @param {number} ms */
  #hasRested(ms) {
    const left = this.#changedAt + ms - performance.now();
    if (left > 0) this.#timer = window.setTimeout(this.#soon, left);
    return left <= 0;
  }

  /** @param {Game} game */
  #hasDeckOf = ({ deck }) => !deck || Object.hasOwn(this.#visit.peer.decks, deck.digest);

  #follow() {
    clearTimeout(this.#timer);
    const [{ room, isOpen, isRemoved }, { game, shown }] = [this.#visit, this];
    if (!room || !isOpen || isRemoved || this.#isDealing) return;
    if (!game || !shown) return this.#moveOn(room, room.games.at(-1));
    const { step, log } = Engine.trail(game.picks, shown.picks);
    if (step === "back") return this.#rewind(room, game, { number: game.number, picks: log });
    // A watcher skipped to the present, which will not do for a player.
    if (this.#cameToWatch && this.seats.length > 0) {
      return this.#deal(room, game, trail.beginning(room, game, this.#visit.device));
    }

    const { view } = this.#table.game;
    const { isWatched } = this.#table;
    const awaitsPerson = view.phase === "picking" && view.setup.players[view.mover] === "human";
    const pick = step === "forward";
    const next = room.games.find(({ number }) => number > game.number);
    if (next && !pick && (view.over || awaitsPerson || view.awaitsDismissal)) {
      if (this.wished >= next.number || (isWatched && this.#hasRested(LOOK_MS)))
        this.#moveOn(room, next);
    } else if (isWatched && view.awaitsDismissal && this.seats.length === 0) {
      if (this.#hasRested(LOOK_MS)) this.#table.act((engine) => engine.dismiss());
    } else if (isWatched && awaitsPerson && pick) {
      if (!this.isCatchingUp || this.#hasRested(FLIP_MS)) this.#show(log);
    }
  }

  /** @param {string} picks */
  #show(picks) {
    return this.#table.act((engine) => {
      const step = engine.playLogged(picks);
      if ("error" in step || !this.shown) return step;
      this.shown = { ...this.shown, picks };
      this.isCatchingUp = this.isBehind;
      return step;
    });
  }

  /**
   * @param {Room} room
   * @param {Game | undefined} game
   */
  #moveOn(room, game) {
    if (!game || game.number === this.#refused || !this.#hasDeckOf(game)) return;
    const { kept, device } = this.#visit;
    const isKept = kept.shown?.number === game.number;
    this.#deal(room, game, (isKept && kept.shown) || trail.beginning(room, game, device));
  }

  /**
   * @param {Room} room
   * @param {Game} game
   * @param {trail.Shown} back
   */
  async #rewind(room, game, back) {
    if (game.number === this.#refused) return;
    await this.#deal(room, game, { ...back, skipsWait: true });
    showNotice(() => words.room.takenBack);
  }

  /**
   * @param {Room} room
   * @param {Game} game
   * @param {import("./choice.js").Place} place
   */
  async #deal(room, game, place) {
    const { number, picks, resultId = newId() } = place;
    this.#isDealing = true;
    const isDealt = await this.#table.deal({
      ...choiceOf(room, game, this.#visit.peer.decks),
      activity: this.activity,
      arrange: (engine) => {
        goTo(engine, game, place);
        this.shown = { number, picks, save: engine.save(), resultId };
      },
    });
    this.#isDealing = false;
    this.isCatchingUp = this.isBehind;
    this.#cameToWatch = this.seats.length === 0 && !this.#visit.isRemoved;
    this.#changedAt = performance.now();
    if (isDealt) this.#visit.keep({ shown: this.shown });
    else this.#refused = number;
    this.#soon();
  }
}

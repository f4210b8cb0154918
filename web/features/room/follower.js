// Shows a room's games on the table, at a pace at which nobody misses a card.
import { Engine } from "../../engine/index.js";
import { newId } from "../../platform/ids.js";
import { showNotice } from "../../ui/notice.js";
import { words } from "../../words/language.js";
import { changeSentence } from "../sitting/index.js";
import { cardsOf, goTo, reseat, seatsOnTable } from "./choice.js";
import { makeMove, showMove } from "./moves.js";
import { withGameReached } from "./protocol/changes.js";
import { isShutOut, misses } from "./protocol/company.js";
import { isErased, personOf } from "./protocol/room.js";
import { seriesOf } from "./protocol/series.js";
import * as trail from "./protocol/trail.js";

/** @import { WayOn } from "../../engine/room.js" */
/** @import { Table } from "../../table/index.js" */
/** @import { Place } from "./choice.js" */
/** @import { Inside } from "./protocol/company.js" */
/** @import { Game } from "./protocol/protocol.js" */
/** @import { Visit } from "./visit.js" */

/** Between flips that a device is catching up on. */
const FLIP_MS = 700;
/** For a result before another's もう一回 replaces it, and for what a watcher would have to tap away. */
const LOOK_MS = 4000;

export class Follower {
  /** How far the game on the table has got. Null before the first. @type {Visit["kept"]["shown"]} */
  shown = null;
  /** The game that this device has asked for. */
  wished = 0;
  /** The next pick was known before the last was shown. */
  isCatchingUp = false;
  /** What was chosen here for people who are missed. It waits for their turn. @type {Map<string, WayOn>} */
  waysOn = new Map();
  #table;
  #visit;
  #isDealing = false;
  /** The opening of a game that this page could not deal. */
  #refused = "";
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

  /** A pick of its own is drawn just before the room has it. */
  get isBehind() {
    return !(this.shown?.picks ?? "").startsWith(this.game?.picks ?? "");
  }

  /** Takes the table, if the room has a game for it. */
  async begin() {
    await this.#follow();
    if (this.shown && this.#table.game.view.over) this.#table.showEnding();
  }

  /** A tap on a card. @param {number} card */
  pick(card) {
    const { awaitsDismissal, mover } = this.#table.game.view;
    if (awaitsDismissal) return this.#table.act((engine) => engine.dismiss());
    return this.isBehind || !this.seats.includes(mover)
      ? "not-your-turn"
      : makeMove(this.#table, this.#visit, this, card);
  }

  /**
   * @param {string} person
   * @param {WayOn} way
   */
  goOnWithout(person, way) {
    this.waysOn.set(person, way);
    this.#soon();
  }

  /** This device goes on to a game as soon as it is dealt. @param {number} number */
  expect(number) {
    this.wished = number;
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

  #follow() {
    clearTimeout(this.#timer);
    const { inside, isOpen, kept } = this.#visit;
    if (!inside || !isOpen || this.#isDealing) return;
    if (this.game) reseat(this.#table, this.#visit, inside, this.game);
    if (isShutOut(inside)) return;
    const { room, device } = inside;
    const place = this.shown ?? kept.shown;
    const game = trail.gameOf(room, place);
    const next = trail.gameAfter(room, place, device);
    /** @param {Game | undefined} one */
    const begin = (one) => one && this.#deal(inside, one, trail.beginning(room, one, device));
    if (!game || !place) return begin(next);
    if (!this.shown) return isErased(room, game) ? begin(next) : this.#deal(inside, game, place);
    const { view } = this.#table.game;
    // A watcher skipped to the present, which will not do for one who now has turns to take.
    if (this.#cameToWatch && this.seats.length > 0 && !view.over) return begin(game);

    const { step, log } = Engine.trail(game.picks, place.picks);
    if (step === "back") return this.#rewind(inside, game, log);
    const { isWatched } = this.#table;
    const awaitsPerson = view.phase === "picking" && view.setup.players[view.mover] === "human";
    if (next && step === "none" && (view.over || awaitsPerson || view.awaitsDismissal)) {
      const isFree =
        isWatched || (!document.hidden && document.querySelector("dialog.result[open]"));
      if (this.wished >= next.number || (isFree && this.#hasRested(LOOK_MS))) return begin(next);
    } else if (isWatched && view.awaitsDismissal && this.seats.length === 0) {
      if (this.#hasRested(LOOK_MS)) this.#table.act((engine) => engine.dismiss());
    } else if (isWatched && awaitsPerson && step === "forward") {
      if (!this.isCatchingUp || this.#hasRested(FLIP_MS)) showMove(this.#table, this, log);
    } else if (awaitsPerson && step === "none") {
      this.#takeWayOn(inside, game.seats[view.mover] ?? "");
    }
  }

  /**
   * @param {Inside} inside
   * @param {string} mover
   */
  #takeWayOn(inside, mover) {
    const way = this.waysOn.get(mover);
    this.waysOn.delete(mover);
    if (way && misses(inside, personOf(inside.room, mover)))
      makeMove(this.#table, this.#visit, this, way);
  }

  /**
   * @param {Inside} inside
   * @param {Game} game
   * @param {string} picks
   */
  async #rewind(inside, game, picks) {
    const place = { number: game.number, opening: game.save, picks, skipsWait: true };
    if (await this.#deal(inside, game, place)) showNotice(() => words.room.takenBack);
  }

  /**
   * @param {Inside} inside
   * @param {Game} game
   * @param {Place} place
   */
  async #deal(inside, game, place) {
    const { room, device, decks } = inside;
    const lacksDeck = game.deck && !Object.hasOwn(decks, game.deck.digest);
    if (lacksDeck || game.save === this.#refused) return false;
    const { number, opening, picks, resultId = newId() } = place;
    this.#isDealing = true;
    const isDealt = await this.#table.deal({
      ...cardsOf(game, decks),
      seats: seatsOnTable(this.#visit, inside, game),
      series: seriesOf([], [], room.plan.rules),
      arrange: (engine) => {
        goTo(engine, game, place);
        this.shown = { number, opening, picks, save: engine.save(), resultId };
      },
    });
    this.#isDealing = false;
    this.isCatchingUp = this.isBehind;
    this.#cameToWatch = this.seats.length === 0;
    this.#changedAt = performance.now();
    this.waysOn.clear();
    if (isDealt) {
      this.#visit.keep({ shown: this.shown });
      this.#visit.edit((now) => withGameReached(now, device, number));
      const { changed } = game;
      if (changed && picks === "") showNotice(() => changeSentence(changed, this.#table.game));
    } else {
      this.#refused = game.save;
    }
    this.#soon();
    return isDealt;
  }
}

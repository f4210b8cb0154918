// A person at one device in a room, by the page's own rules of what to show and when to pick.
import { provideEngine } from "../../web/engine/index.js";
import { withMove, withSeatGivenUp } from "../../web/features/room/protocol/changes.js";
import * as trail from "../../web/features/room/protocol/trail.js";
import { Engine } from "../lib/engine.js";

/** @import { Peer, Room, Shown } from "../../web/features/room/protocol/protocol.js" */

provideEngine(Engine);

export class RoomPlayer {
  /** Game 0 is none. @type {Shown} */
  shown = { number: 0, opening: "", picks: "" };
  /** How often it has had to take picks back. */
  takenBack = 0;
  #engine;
  /** The numbers on the cards that it has seen. @type {Map<number, number | undefined>} */
  #seen = new Map();

  /** @param {InstanceType<typeof Engine>} engine */
  constructor(engine) {
    this.#engine = engine;
    this.view = engine.view();
  }

  get isOver() {
    return this.shown.number > 0 && this.view.over;
  }

  /**
   * Puts a game on the table, as far as `shown`.
   * @param {Room} room
   * @param {Shown} shown
   */
  restore(room, shown) {
    const game = trail.gameOf(room, shown);
    if (!game) return;
    if (shown.opening !== this.shown.opening) this.#seen.clear();
    this.shown = shown;
    if (this.#engine.replayLog(game.save, game.seats, shown.picks).error)
      throw new Error("What was shown does not replay.");
    this.#look();
  }

  /** Shows one more thing, and says whether there was one. @param {Peer} peer */
  showNext({ room, device, decks }) {
    if (!room) return false;
    const game = trail.gameOf(room, this.shown);
    const next = trail.gameAfter(room, this.shown, device);
    const { step, log } = Engine.trail(game?.picks ?? "", game ? this.shown.picks : "");
    if (step === "back") {
      this.takenBack++;
      this.restore(room, { ...this.shown, picks: log });
    } else if (step === "forward") {
      this.#show(this.#engine.playLogged(log), log);
    } else if (next && (!next.deck || next.deck.digest in decks)) {
      this.restore(room, trail.beginning(room, next, device));
    } else {
      return false;
    }
    return true;
  }

  /** @param {Peer} peer */
  mayPick({ room, device }) {
    const game = room && trail.gameOf(room, this.shown);
    if (!game || this.isOver || game.picks !== this.shown.picks) return false;
    return trail.seatsAt(room, game, device).includes(this.view.mover);
  }

  /**
   * Picks by memory, or else by chance, and gives the room that results.
   * @param {Room} room
   * @param {() => number} random
   */
  pick(room, random) {
    const { cards } = this.view;
    const up = cards.find(({ state }) => state === "up");
    const down = cards.flatMap(({ state }, card) => (state === "down" ? card : []));
    const unseen = down.filter((card) => !this.#seen.has(card));
    const choices = unseen.length > 0 ? unseen : down;
    const partner = up && down.find((card) => this.#seen.get(card) === up.number);
    return this.pickCard(room, partner ?? choices[Math.floor(random() * choices.length)]);
  }

  /**
   * @param {Room} room
   * @param {number} card
   */
  pickCard(room, card) {
    const { mover } = this.view;
    const step = this.#engine.logMove(this.shown.picks, card);
    if ("error" in step) throw new Error(`A pick was refused: ${step.error}`);
    const game = trail.gameOf(room, this.shown);
    this.#show(step, step.log);
    return game ? withMove(room, game, mover, step.log) : room;
  }

  /**
   * Has the game go on without the person to move, if it can, and gives the room that results.
   * @param {Room} room
   * @param {import("../../web/engine/room.js").WayOn} way
   */
  goOn(room, way) {
    const [game, { mover }] = [trail.gameOf(room, this.shown), this.view];
    const step = this.#engine.logMove(this.shown.picks, way);
    if (!game || "error" in step) return room;
    this.#show(step, step.log);
    const player = this.view.setup.players[mover];
    return withSeatGivenUp(room, game, mover, step.log, player === "human" ? undefined : player);
  }

  /**
   * @param {import("../../web/engine/engine.js").Step} step
   * @param {string} picks
   */
  #show(step, picks) {
    if ("error" in step) throw new Error(`A move that was to be shown was refused: ${step.error}`);
    for (const { type, value, number } of step.events) {
      if (type === "flip") this.#seen.set(value, number);
    }
    this.shown = { ...this.shown, picks };
    this.#look();
  }

  #look() {
    this.#engine.fastForward();
    this.view = this.#engine.view();
  }
}

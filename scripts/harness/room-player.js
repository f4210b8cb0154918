// A person at one device in a room, by the page's own rules of what to show and when to pick.
import { provideEngine } from "../../web/engine/index.js";
import { withMove } from "../../web/features/room/protocol/room.js";
import * as trail from "../../web/features/room/protocol/trail.js";
import { Engine } from "../lib/engine.js";

/** @import { Peer, Room } from "../../web/features/room/protocol/protocol.js" */

provideEngine(Engine);

export class RoomPlayer {
  /** Game 0 is none. @type {trail.Shown} */
  shown = { number: 0, picks: "" };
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
   * @param {trail.Shown} shown
   */
  restore(room, shown) {
    const game = trail.gameOf(room, shown);
    if (!game) return;
    if (shown.number !== this.shown.number) this.#seen.clear();
    this.shown = shown;
    if (this.#engine.replayLog(game.save, game.seats, shown.picks).error)
      throw new Error("What was shown does not replay.");
    this.#look();
  }

  /** Shows one more thing, and says whether there was one. @param {Peer} peer */
  showNext({ room, device, decks }) {
    if (!room) return false;
    const game = trail.gameOf(room, this.shown);
    const next = room.games.find(({ number }) => number > this.shown.number);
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
    return Boolean(
      room && !this.isOver && trail.mayPick(room, this.shown, device, this.view.mover),
    );
  }

  /**
   * Picks by memory, or else by chance, and gives the room that results.
   * @param {Room} room
   * @param {() => number} random
   */
  pick(room, random) {
    const { cards, mover } = this.view;
    const up = cards.find(({ state }) => state === "up");
    const down = cards.flatMap(({ state }, card) => (state === "down" ? card : []));
    const unseen = down.filter((card) => !this.#seen.has(card));
    const choices = unseen.length > 0 ? unseen : down;
    const partner = up && down.find((card) => this.#seen.get(card) === up.number);
    const card = partner ?? choices[Math.floor(random() * choices.length)];
    const step = this.#engine.logMove(this.shown.picks, card);
    if ("error" in step) throw new Error(`A pick was refused: ${step.error}`);
    const game = trail.gameOf(room, this.shown);
    this.#show(step, step.log);
    return game ? withMove(room, game, mover, step.log) : room;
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

// A person at one device in a room, by the page's own rules of what to show and when to pick.
import { playAtOnce } from "../../web/features/room/protocol/referee.js";
import { withMove } from "../../web/features/room/protocol/room.js";
import * as trail from "../../web/features/room/protocol/trail.js";

/** @import { Engine } from "../../web/engine/engine.js" */
/** @import { Pick } from "../../web/features/room/protocol/picks.js" */
/** @import { Peer, Room } from "../../web/features/room/protocol/protocol.js" */

export class RoomPlayer {
  /** Game 0 is none. @type {trail.Shown} */
  shown = { number: 0, picks: "" };
  /** How often it has had to take picks back. */
  takenBack = 0;
  #engine;
  /** The numbers on the cards that it has seen. @type {Map<number, number | undefined>} */
  #seen = new Map();

  /** @param {Engine} engine */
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
    this.#engine.load(game.save);
    if (!playAtOnce(this.#engine, shown.picks)) throw new Error("What was shown does not replay.");
    this.#look();
  }

  /** Shows one more thing, and says whether there was one. @param {Peer} peer */
  showNext({ room, device, decks }) {
    if (!room) return false;
    const game = trail.gameOf(room, this.shown);
    const next = room.games.find(({ number }) => number > this.shown.number);
    const back = game && trail.rewound(game, this.shown);
    const pick = game && trail.unshownPick(game, this.shown);
    if (back) {
      this.takenBack++;
      this.restore(room, back);
    } else if (pick) {
      this.#show(pick);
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
    const pick = { seat: mover, card: partner ?? choices[Math.floor(random() * choices.length)] };
    const game = trail.gameOf(room, this.shown);
    this.#show(pick);
    return game ? withMove(room, game, pick) : room;
  }

  /** @param {Pick} pick */
  #show(pick) {
    const step = this.#engine.pickFor(pick.seat, pick.card);
    if ("error" in step) throw new Error(`A pick that was to be shown was refused: ${step.error}`);
    this.#seen.set(pick.card, step.events[0].number);
    this.shown = trail.showing(this.shown, pick);
    this.#look();
  }

  #look() {
    this.#engine.fastForward();
    this.view = this.#engine.view();
  }
}

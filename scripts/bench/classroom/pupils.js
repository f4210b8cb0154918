// Simulated pupils, who play an assignment on the real engine and seal it as the page does.
import { WebSocket } from "ws";
import { Engine } from "../../../web/engine/index.js";
import { keysOf } from "../../../web/features/classroom/envelope.js";
import { paperOf } from "../../../web/features/classroom/paper.js";
import { envelopeOf } from "../../../web/features/classroom/pupil/hand-in.js";
import { topicsOf } from "../../../web/features/classroom/topics.js";
import { openRelay } from "../../../web/platform/relay.js";

/** @import { Attempt } from "../../../web/engine/class-work.js" */
/** @import { Assignment, SetWork, Work } from "../../../web/household/classes/index.js" */
/** @import { Deck } from "../../../web/household/decks/index.js" */

/** @type {import("../../../web/engine/engine.js").Engine} */
let engine;

/**
 * The first twenty words at most, face up.
 * @param {Deck} deck
 * @param {Partial<Assignment> & { relay?: string }} [fields]
 * @returns {Assignment}
 */
export function assignmentOf(deck, { relay = "", ...fields } = {}) {
  const count = Math.min(20, deck.rows.length);
  const terms = { deck: deck.id, isFaceUp: true, first: 1, count, size: 8, relay };
  return { keys: keysOf(), classId: "", name: "", at: 1_798_000_000_000, terms, deck, ...fields };
}

/**
 * @param {SetWork} set
 * @param {number[][]} mistakes Each is the rows of a front and of a back, in one round.
 * @returns {Attempt}
 */
export function attemptAt(set, mistakes = []) {
  const paper = paperOf(set);
  const { deal } = Engine.beginAttempt(paper, 99_000);
  engine ??= new Engine();
  const rounds = paper.editions[paper.editions.length - 1].map((rows, round) => {
    engine.startRows(paper.query, deal + round, rows);
    const { cards } = engine.view();
    const wrong = mistakes.filter(([row]) => rows.includes(row));
    for (const pair of [...wrong, ...rows.map((row) => [row, row])]) {
      for (const [place, side] of ["front", "back"].entries()) {
        engine.flip(cards.findIndex((card) => card.number === pair[place] && card.kind === side));
        engine.advance(2500);
      }
    }
    return `${engine.handIn()}`;
  });
  return { deal, rounds };
}

let finishedAt = 1_798_000_000;

/** Each finishes after the last. @param {Assignment} assignment @param {string} name @param {Attempt[]} attempts @returns {Work} */
export const workOf = (assignment, name, ...attempts) => ({
  task: assignment.keys.id,
  keys: keysOf(),
  name,
  pictures: [],
  attempts,
  at: ++finishedAt,
  received: 0,
});

/**
 * From a device of her own, again at each connection. Resolves once the teacher has answered.
 * @param {string} address
 * @param {Work} work
 */
export const post = (address, work) =>
  new Promise((resolve) => {
    const topics = topicsOf(work.task);
    const relay = openRelay(`${address}?${work.keys.id}`, {
      topics: [topics.receipt(work.keys.id)],
      changed: (status) =>
        status === "online" && relay.store(topics.handIn(work.keys.id), envelopeOf(work)),
      received(_, receipt) {
        relay.close();
        resolve(receipt);
      },
    });
  });

/**
 * Has this process's connections break in place of every nth thing that they send.
 * @param {number} nth
 */
export function dropEvery(nth) {
  const counts = { sent: 0, dropped: 0 };
  class Dropping extends WebSocket {
    /** @param {Uint8Array} bytes */
    send(bytes) {
      if (++counts.sent % nth !== 0) return super.send(bytes);
      counts.dropped++;
      this.terminate();
    }
  }
  Object.assign(globalThis, { WebSocket: Dropping });
  return counts;
}

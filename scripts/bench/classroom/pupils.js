// Simulated pupils, who play an assignment on the real engine and hand it in as the page does.
import { WebSocket } from "ws";
import { keysOf, sealHandIn } from "../../../web/features/classroom/envelope.js";
import { paperOf } from "../../../web/features/classroom/marking.js";
import { openPupilPost } from "../../../web/features/classroom/post.js";

/** @import { Moves } from "../../../web/features/classroom/teacher/gradebook.js" */

/** No two rows of the deck `kana` share a side. */
const SIDES = Array.from({ length: 92 }, (_, side) => side);

/**
 * Twenty words, face up.
 * @param {typeof import("../../../web/engine/engine.js").Engine} Engine
 */
export function simulatedClass(Engine, relay = "", teacher = keysOf()) {
  const terms = { deck: "kana", isFaceUp: true, first: 1, count: 20, size: 8, relay };
  const paper = paperOf(Engine, terms, SIDES);
  if (!paper) throw new Error("The assignment makes no game");
  const { query, rounds } = paper;
  const engine = new Engine();

  /**
   * @param {number} number
   * @param {number[][]} mistakes Each is the rows of a front and of a back, in one round.
   * @returns {Moves}
   */
  function attempt(number, mistakes = [], deal = 99_000 + number) {
    const moves = rounds.map((rows, round) => {
      engine.startRows(query, deal + round, rows);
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
    return [number, deal, ...moves];
  }

  /** @param {string} name */
  function pupil(name, keys = keysOf()) {
    /** @param {Moves[]} attempts */
    const envelope = (...attempts) =>
      sealHandIn(keys, teacher.id, [name, 1_798_000_000, [], ...attempts]);
    /** Resolves once the teacher has answered. @param {Moves[]} attempts */
    const post = (...attempts) =>
      new Promise((resolve) => {
        const line = openPupilPost(relay, teacher.id, keys, {
          envelope: () => envelope(...attempts),
          changed() {},
          receipt(receipt) {
            line.close();
            resolve(receipt);
          },
        });
      });
    return { keys, envelope, post };
  }
  return { teacher, terms, paper, attempt, pupil };
}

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

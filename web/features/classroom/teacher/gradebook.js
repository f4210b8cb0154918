// The teacher's record of one assignment. Every mark comes from her own engine's replay of the moves.
import { isCount, isTextList } from "../../../platform/shapes.js";
import { cleanName } from "../../people/index.js";
import { isFor, openHandIn } from "../envelope.js";
import { LIMITS } from "../limits.js";

/** @import { Keys } from "../envelope.js" */

/** An attempt as it is handed in: its number from 1, its deal, and each round's moves. */
/** @typedef {[number: number, deal: number, ...moves: string[]]} Moves */

/** A pupil's part in a lesson: the attempt that counts for it, and how far that has got. */
/** @typedef {[lesson: number, attempt: number, roundsDone: number] | []} Seat */

/** What a pupil seals. @typedef {[name: string, at: number, seat: Seat, ...attempts: Moves[]]} Letter */

/**
 * @typedef {object} Attempt
 * @property {number} number
 * @property {number} right Words with no miss.
 * @property {number} misses
 * @property {number} ms
 * @property {{ row: number, mistakenFor: number[] }[]} missed
 */

/**
 * @typedef {object} Entry
 * @property {string} pupil
 * @property {string} name As the pupil gave it, until the teacher changes it.
 * @property {number} [renamedAt]
 * @property {number} at When the last attempt ended, in seconds by the pupil's clock, or 0.
 * @property {Seat} seat
 * @property {Attempt[]} attempts By number.
 * @property {number} [removedAt] The last attempt's number when the teacher removed the entry.
 */

/** @typedef {"cut" | "other-assignment" | "illegal" | "full" | "too-many"} Refusal */
/** @typedef {{ received: number } | { refused: Refusal }} Receipt */

/**
 * @typedef {object} Taken
 * @property {"added" | "known" | "removed" | Refusal} outcome
 * @property {Entry} [changed] To be stored.
 * @property {string} [name]
 * @property {{ pupil: string, bytes: Uint8Array }} [receipt]
 */

/** Of a name, before it is cut to its characters. */
const MOST_UNITS = 400;

/** @param {any} moves @returns {moves is Moves} */
const isMoves = (moves) =>
  Array.isArray(moves) &&
  isCount(moves[0]) &&
  moves[0] > 0 &&
  isCount(moves[1]) &&
  isTextList(moves.slice(2));

/** @param {any} letter @returns {letter is Letter} */
const isLetter = (letter) =>
  Array.isArray(letter) &&
  typeof letter[0] === "string" &&
  isCount(letter[1]) &&
  letter[1] < 2 ** 32 &&
  Array.isArray(letter[2]) &&
  letter[2].length <= 3 &&
  letter[2].every(isCount) &&
  letter.slice(3).every(isMoves);

export class Gradebook {
  /** @type {Map<string, Entry>} */
  #entries = new Map();
  #keys;
  #mark;

  /**
   * @param {Keys} keys
   * @param {(moves: Moves) => Attempt | undefined} mark Undefined unless every round is played out.
   */
  constructor(keys, mark) {
    this.#keys = keys;
    this.#mark = mark;
  }

  get entries() {
    return [...this.#entries.values()].filter(({ removedAt }) => removedAt === undefined);
  }

  /** Those that were removed too. */
  get pupils() {
    return [...this.#entries.keys()];
  }

  /** @param {Entry} entry */
  put(entry) {
    this.#entries.set(entry.pupil, entry);
    return entry;
  }

  /**
   * Only the fact of it stays, or the relay's copy would bring the entry back. A new attempt does.
   * @param {Entry} entry
   */
  remove({ pupil, attempts }) {
    const removedAt = attempts.at(-1)?.number ?? 0;
    return this.put({ pupil, name: "", at: 0, seat: [], attempts: [], removedAt });
  }

  /**
   * @param {Uint8Array} envelope
   * @returns {Taken}
   */
  take(envelope) {
    if (!isFor(envelope, this.#keys.id)) return { outcome: "other-assignment" };
    const opened = openHandIn(this.#keys, envelope);
    if (!opened || !isLetter(opened.content)) return { outcome: "cut" };
    const { pupil, content } = opened;
    const [given, at, seat, ...attempts] = content;
    const name = cleanName(given.slice(0, MOST_UNITS));
    const received = attempts.reduce((last, [number]) => Math.max(last, number), 0);
    const taken = this.#enter({ pupil, name, at, seat }, attempts, received);
    const isTaken = ["added", "known", "removed"].includes(taken.outcome);
    const bytes = opened.sealReceipt(isTaken ? { received } : { refused: taken.outcome });
    return { ...taken, name, receipt: { pupil, bytes } };
  }

  /**
   * @param {Omit<Entry, "attempts">} sender
   * @param {Moves[]} handedIn
   * @param {number} last The highest of their numbers.
   * @returns {Taken}
   */
  #enter(sender, handedIn, last) {
    if (last > LIMITS.attempts) return { outcome: "too-many" };
    const kept = this.#entries.get(sender.pupil);
    if (kept?.removedAt !== undefined && last <= kept.removedAt) return { outcome: "removed" };
    const before = kept?.removedAt === undefined ? kept : undefined;
    if (!before && this.entries.length >= LIMITS.pupils) return { outcome: "full" };

    const attempts = [...(before?.attempts ?? [])];
    for (const moves of handedIn) {
      if (attempts.some(({ number }) => number === moves[0])) continue;
      const attempt = this.#mark(moves);
      if (!attempt) return { outcome: "illegal" };
      attempts.push(attempt);
    }
    const at = Math.max(sender.at, before?.at ?? 0);
    // A link says nothing of lessons.
    const seat = before && sender.seat.length === 0 ? before.seat : sender.seat;
    if (before?.attempts.length === attempts.length && `${before.seat}` === `${seat}`) {
      return { outcome: "known" };
    }
    attempts.sort((a, b) => a.number - b.number);
    return { outcome: "added", changed: this.put({ ...sender, ...before, at, seat, attempts }) };
  }
}

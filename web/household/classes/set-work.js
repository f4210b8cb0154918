// What a teacher's device and a pupil's both know of an assignment.
import { isCount, isFlag, isText, listOf, oneOf, optional, shaped } from "../../platform/shapes.js";

/** Both in base 32. The public key serves as the owner's id. @typedef {{ id: string, secret: string }} Keys */

/**
 * @typedef {object} Terms
 * @property {string} deck The id of a version of a deck.
 * @property {boolean} isFaceUp
 * @property {number} first The first of its rows, from 1.
 * @property {number} count
 * @property {number} size The most pairs in a round.
 * @property {string} relay Its address, or "".
 * @property {number} [edition] How often a mended word has changed the rounds.
 */

/**
 * @typedef {object} SetWork
 * @property {Terms} terms
 * @property {import("../decks/index.js").Deck} deck Its own copy, whatever becomes of the library's.
 * @property {number[][][]} [earlier] The rounds of its earlier editions, as far as this device saw them.
 */

/** What a teacher tells her pupils of it. @typedef {"open" | "closed" | "deleted"} Notice */

export const isNotice = oneOf(["open", "closed", "deleted"]);

export const isKeys = shaped({ id: isText, secret: isText });

export const isDeck = shaped({ id: isText, title: isText, rows: listOf(listOf(isText)) });

export const SET_WORK = {
  terms: shaped({
    deck: isText,
    isFaceUp: isFlag,
    first: isCount,
    count: isCount,
    size: isCount,
    relay: isText,
    edition: optional(isCount),
  }),
  earlier: optional(listOf(listOf(listOf(isCount)))),
};

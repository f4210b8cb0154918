// A game's picks are one string, two characters each: the seat's digit, and the card's symbol.

const SYMBOLS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** Four times what random play needs on 54 cards. Two such games still fit one message. */
export const MOST_PICKS = 6000;

/** @typedef {{ seat: number, card: number }} Pick */

/** @param {string} picks */
export const countOf = (picks) => picks.length / 2;

/**
 * @param {string} picks
 * @param {Pick} pick
 */
export const withPick = (picks, { seat, card }) => picks + seat + SYMBOLS[card];

/**
 * @param {string} picks
 * @param {number} index
 * @returns {Pick}
 */
export const pickAt = (picks, index) => ({
  seat: Number(picks[2 * index]),
  card: SYMBOLS.indexOf(picks[2 * index + 1]),
});

/**
 * @param {string} picks
 * @param {number} count
 */
export const firstPicks = (picks, count) => picks.slice(0, 2 * count);

/**
 * The picks on which two versions of a game agree.
 * @param {string} one
 * @param {string} other
 */
export function sharedPicks(one, other) {
  let length = 0;
  while (length < one.length && one[length] === other[length]) length++;
  return firstPicks(one, Math.floor(length / 2));
}

/** @param {unknown} picks */
export const arePicks = (picks) =>
  typeof picks === "string" && countOf(picks) <= MOST_PICKS && /^(\d[\dA-Za-z])*$/.test(picks);

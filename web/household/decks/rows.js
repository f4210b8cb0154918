// What a row is, beyond its place in a deck: the same row through edits, and what it can mean.
import { isText } from "./deck.js";
import { fingerprint } from "./fingerprint.js";
import { withoutReadings } from "./ruby.js";

/** @import { Deck, Row, Side } from "./deck.js" */

/** @type {WeakMap<Row, string>} */
const ownKeys = new WeakMap();

/** From its two sides, whichever comes first. People's progress holds it, so it is permanent. @param {Row} row */
export function keyOfRow(row) {
  const textOf = (/** @type {Side} */ side) => (isText(side) ? side : fingerprint(side.photo));
  const key = ownKeys.get(row) ?? fingerprint(row.map(textOf).sort().join("\n"));
  ownKeys.set(row, key);
  return key;
}

/**
 * A different key for each row. One that was reworded in the editor has the key that it had before.
 * @param {Pick<Deck, "rows" | "keys">} deck
 */
export function rowKeys({ rows, keys = {} }) {
  /** @type {Set<string>} */
  const taken = new Set();
  /** @param {string} wanted */
  function claim(wanted) {
    let key = wanted;
    for (let count = 2; taken.has(key); count++) key = `${wanted}-${count}`;
    taken.add(key);
    return key;
  }
  const carried = rows.map((_, index) => keys[index] && claim(keys[index]));
  return rows.map((row, index) => carried[index] || claim(keyOfRow(row)));
}

/** Not inside `1,000` or `1/2`. */
const BETWEEN_MEANINGS = /[、;・\n]|(?<!\d)[,/]|[,/](?!\d)/;
const SENTENCE_END = /[.!?。]+$/;

/** A sentence means one thing, whatever commas it has. @param {Side} side */
function meaningsOf(side) {
  if (!isText(side)) return [side.photo];
  const text = withoutReadings(side).normalize("NFKC").toLowerCase().replaceAll("’", "'");
  const parts = SENTENCE_END.test(text) ? [text] : [text, ...text.split(BETWEEN_MEANINGS)];
  return parts.map((part) => part.replace(SENTENCE_END, "").trim() || text);
}

/**
 * For each row, a number for everything that either side can mean. Where two rows share one, a right
 * answer could pair their cards: `big, 大きい` and `large, 大きい、広い`.
 * @param {Pick<Deck, "rows">} deck
 */
export function sensesOf({ rows }) {
  /** @type {Map<string, number>} */
  const numbers = new Map();
  return rows.map((row) =>
    [...new Set(row.flatMap(meaningsOf))].map((meaning) => {
      const number = numbers.get(meaning) ?? numbers.size;
      numbers.set(meaning, number);
      return number;
    }),
  );
}

/**
 * Two numbers for each row, as the engine knows a deck. Rows that are linked by a meaning have the same.
 * @param {Pick<Deck, "rows">} deck
 */
export function sidesBySense(deck) {
  const senses = sensesOf(deck);
  /** @type {number[]} */
  const links = [];
  /** @type {(sense: number) => number} */
  const rootOf = (sense) => (sense in links ? rootOf(links[sense]) : sense);
  for (const row of senses) {
    const [first, ...others] = [...new Set(row.map(rootOf))].sort((one, other) => one - other);
    for (const other of others) links[other] = first;
  }
  return senses.map(([sense]) => rootOf(sense)).flatMap((root) => [root, root]);
}

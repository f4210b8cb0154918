/** Card numbers by row and column as they are on screen. Null is an empty place. @typedef {(number | null)[][]} Layout */

/**
 * @param {{ columns: number, rows: number, cards: unknown[] }} board
 * @param {boolean} turned A quarter turn clockwise, which keeps neighbours together.
 * @returns {Layout}
 */
export function layoutOf({ columns, rows, cards }, turned) {
  return Array.from({ length: turned ? columns : rows }, (_, row) =>
    Array.from({ length: turned ? rows : columns }, (_, column) => {
      const card = turned ? (rows - 1 - column) * columns + row : row * columns + column;
      return card < cards.length ? card : null;
    }),
  );
}

/**
 * @param {Layout} layout
 * @param {number} card
 */
export function positionOf(layout, card) {
  const row = layout.findIndex((cards) => cards.includes(card));
  return { row, column: layout[row].indexOf(card) };
}

/**
 * Where a key moves from a card: nowhere at an edge, and undefined if it is no key for moving.
 * @param {Layout} layout
 * @param {number} card
 * @param {{ key: string, ctrlKey: boolean }} press
 */
export function cardAfterKey(layout, card, { key, ctrlKey }) {
  const { row, column } = positionOf(layout, card);
  const line = (ctrlKey ? layout.flat() : layout[row]).filter((other) => other !== null);
  const file = layout.map((cards) => cards[column]).filter((other) => other !== null);
  /** @type {Record<string, number | null | undefined>} */
  const targets = {
    ArrowLeft: layout[row][column - 1],
    ArrowRight: layout[row][column + 1],
    ArrowUp: layout[row - 1]?.[column],
    ArrowDown: layout[row + 1]?.[column],
    Home: line[0],
    End: line.at(-1),
    PageUp: file[0],
    PageDown: file.at(-1),
  };
  return key in targets ? (targets[key] ?? card) : undefined;
}

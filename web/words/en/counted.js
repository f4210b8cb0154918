/** @param {string} noun */
export const counted = (noun) => (/** @type {number} */ count) =>
  `${count} ${noun}${count === 1 ? "" : "s"}`;

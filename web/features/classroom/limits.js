export const LIMITS = {
  pupils: 200,
  attempts: 20,
  words: 200,
  /** Characters in a paste or a class list. */
  text: 4_000_000,
};

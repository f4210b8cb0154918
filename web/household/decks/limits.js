const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  rows: 1000,
  /** Characters in a side or a title, as a reader counts them. */
  characters: 80,
  /** Also the most that a link may inflate to. */
  listBytes: 2 * MEGABYTE,
  photos: 100,
  photoBytes: 30 * MEGABYTE,
  deckFileBytes: 50 * MEGABYTE,
  /** Characters in a link's deck. */
  payload: 30_000,
};

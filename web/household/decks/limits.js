const MEGABYTE = 1024 * 1024;

export const LIMITS = {
  rows: 1000,
  /** Characters in a side or a title, as a reader counts them. */
  characters: 80,
  /** A list may hold several decks. */
  listRows: 5000,
  /** Also the most that a link may inflate to. */
  listBytes: 2 * MEGABYTE,
  /** An Excel file, which may hold pictures, and the XML in it once unpacked. */
  workbookBytes: 20 * MEGABYTE,
  photos: 100,
  photoBytes: 30 * MEGABYTE,
  deckFileBytes: 50 * MEGABYTE,
  /** Characters in a link's deck. */
  payload: 30_000,
};

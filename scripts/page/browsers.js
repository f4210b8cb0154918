/** The oldest Safari that the whole page runs in, since school tablets are old. */
export const OLDEST_SAFARI = 16.4;

/** The build writes scripts and styles that these can read. */
export const BUILD_TARGET = [
  `safari${OLDEST_SAFARI}`,
  `ios${OLDEST_SAFARI}`,
  "chrome115",
  "firefox126",
];

// The order of the page's later parts, by the modules in them. What a part imports goes ahead of it.

/** These make only the engine's first calls, and so come before the rest of it. */
const BEFORE_ENGINE = [
  // The board in another language.
  /web\/words\/\w+\/table\.js/,
  // What every feature needs.
  /web\/(table\/view\/|ui\/screens\.js)/,
  // A deck's link, which has no tap to wait for.
  /web\/(words\/ja\/cards|features\/decks\/index)\.js/,
];

/** What a person may be waiting for while the page still arrives, most urgent first. */
const WANTED = [
  ...BEFORE_ENGINE,
  // The way to the computer.
  /web\/(words\/ja\/opponents|features\/(characters|dojo)\/index)\.js/,
  /web\/(table|words\/ja)\//,
  // Other games, and the deck of a link on its way into the library.
  /web\/features\/big-screen\/index\.js/,
  /web\/household\/decks\/storage\/index\.js/,
  /web\/words\/\w+\/cards\.js/,
  /web\/words\/\w+\/topics\.js/,
  // Other links.
  /web\/household\/decks\/built-in\//,
  /web\/features\/(call|race|room|classroom)\/index\.js/,
  // The menu, which waits for every feature's index.js and for none of their screens.
  /web\/features\/[^/]+\/index\.js/,
  // The screens behind a link.
  /web\/features\/(call|room|classroom|race)\//,
  /web\/platform\/mqtt\.js/,
];

/** @param {{ moduleIds: string[] }} chunk */
export function rankOf({ moduleIds }) {
  const rank = WANTED.findIndex((pattern) => moduleIds.some((id) => pattern.test(id)));
  return rank < 0 ? WANTED.length : rank;
}

/** @param {{ moduleIds: string[] }} chunk */
export const precedesEngine = (chunk) => rankOf(chunk) < BEFORE_ENGINE.length;

// The order of the page's later parts, by the modules in them. What a part imports goes ahead of it.

/** A visit in another language waits for these alone. */
export const LANGUAGES = [/web\/words\/\w+\/table\.js/];

/** Most wanted first. */
export const FEATURES = [
  // The rest of the table, and what the link to a game waits for.
  /web\/(table\/|ui\/screens\.js)/,
  /web\/features\/(big-screen|characters|decks|looks)\/index\.js/,
  // Side by side, the languages compress better.
  /web\/words\/ja\//,
  /web\/words\/\w+\/topics\.js/,
  // Other links.
  /web\/household\/decks\/built-in\//,
  // Rooms and class work need the ciphers. Amid the features they would make those compress worse.
  /node_modules\/@noble\//,
  /web\/features\/(race|room|classroom)\/index\.js/,
  /web\/features\/room\//,
  // The menu, which waits for every feature's index.js and for none of their screens.
  /web\/features\/[^/]+\/index\.js/,
  /web\/features\/(classroom|race)\//,
  /web\/features\//,
  /./,
];

/** -1 if no pattern fits. @param {{ moduleIds: string[] }} chunk @param {RegExp[]} patterns */
export const rankOf = ({ moduleIds }, patterns) =>
  patterns.findIndex((pattern) => moduleIds.some((id) => pattern.test(id)));

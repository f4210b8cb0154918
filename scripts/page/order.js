// The order of the page's later parts, by the modules in them. What a part imports goes ahead of it.

/** Most wanted first. The styles of a tier go together, at its head. */
export const TIERS = [
  // The table in another language.
  [/web\/words\/\w+\/table\.js/],
  // The rest of the table, and what the link to a game waits for.
  [
    /web\/(table\/|ui\/screens\.js)/,
    /web\/words\/ja\//,
    /web\/features\/(big-screen|characters|decks|looks)\/index\.js/,
  ],
  [/web\/words\/\w+\/topics\.js/, /web\/features\/decks\/built-in\//],
  [
    // Other links.
    /web\/features\/(race|room|classroom)\/index\.js/,
    /web\/features\/room\//,
    // The menu, which waits for every feature's index.js and for none of their screens.
    /web\/features\/[^/]+\/index\.js/,
    /web\/features\/(classroom|race)\//,
    /web\/features\//,
    /./,
  ],
];

/** -1 if the chunk is not in the tier. @param {{ moduleIds: string[] }} chunk @param {RegExp[]} tier */
export const rankOf = ({ moduleIds }, tier) =>
  tier.findIndex((pattern) => moduleIds.some((id) => pattern.test(id)));

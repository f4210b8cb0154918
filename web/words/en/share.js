/** @type {typeof import("../ja/share.js").share} */
export const share = {
  invitation: "Try the same deal",
  copied: "Link copied.",
  copyThis: "Copy this and send it.",
  deckStays: "These cards cannot travel in a link. Send them as a file instead.",
};

/** @type {typeof import("../ja/share.js").share} */
export const share = {
  invitation: "おなじ ならびで あそんで みよう",
  copied: "りんくを こぴー しました。",
  copyThis: "これを こぴー して おくって ください。",
  deckStays: "この かーどは りんくでは おくれません。ふぁいるに して おくって ください。",
};

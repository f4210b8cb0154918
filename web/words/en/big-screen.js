/** @type {typeof import("../ja/big-screen.js").bigScreen} */
export const bigScreen = {
  enter: "Big screen",
  leave: "Leave the big screen",
  detail: "Full screen, with numbered cards",
};

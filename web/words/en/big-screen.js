/** @type {typeof import("../ja/big-screen.js").bigScreen} */
export const bigScreen = {
  enter: "Big screen",
  leave: "Leave the big screen",
  detail: "Full screen, with numbered cards",
  rules:
    "For a class or a video call, choose Big screen in the menu. Every card gets a number, so anyone can call out “Seven!”, and typing the number picks the card. Esc or Back leaves it.",
};

/** @type {typeof import("../ja/big-screen.js").bigScreen} */
export const bigScreen = {
  enter: "Big screen",
  leave: "Leave the big screen",
  detail: "Full screen, with numbered cards",
  company: "Who is playing?",
  teams: { label: "Two teams", names: ["Red team", "Blue team"] },
  everyone: { label: "All together", names: ["Everyone"] },
};

/** @type {typeof import("../ja/common.js").common} */
export const common = {
  more: (count) => `Show more (${count} left)`,
  enlarge: "Fill the screen",
  goOn: "Next",
  tryAgain: "Try again",
  cancel: "Cancel",
  unchanged: "This browser is not saving, so nothing was changed.",
  file: {
    saved: "The download has started. ",
    send: "No file? Send it instead",
    sent: "The file was sent.",
    useBrowser: "Inside an app such as LINE, a file may not be saved.",
  },
  pressAgain: "Press it again, keeping your finger still.",
};

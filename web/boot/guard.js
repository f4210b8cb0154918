// The first script, built for any browser to read: whatever stops the start, the page says so.

function fail() {
  document.documentElement.classList.add("failed");
}

/** By now the main script has run, unless it was blocked or cut off. */
function checkArrival() {
  if (!window.boot?.arrived) fail();
}

addEventListener("error", fail);
addEventListener("unhandledrejection", fail);
addEventListener("load", checkArrival);

window.guard = {
  fail,
  dismiss() {
    removeEventListener("error", fail);
    removeEventListener("unhandledrejection", fail);
  },
};

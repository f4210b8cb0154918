// The page goes back by itself when a screen closes, which takes the browser a moment and aborts any
// navigation begun meanwhile. No person is that quick, but a test is, so its navigations wait.

function watchHistory() {
  const { go } = History.prototype;
  let arrival;
  History.prototype.go = function (steps) {
    arrival = new Promise((done) => addEventListener("popstate", done, { once: true }));
    go.call(this, steps);
  };
  // One step may lead to another.
  window.historyAtRest = async () => {
    for (let awaited; awaited !== arrival; await awaited) awaited = arrival;
  };
}

/** A page that is still blank has no watch. */
export const historyAtRest = (page) => page.evaluate(() => window.historyAtRest?.());

function navigatePatiently(page) {
  for (const name of ["goto", "reload", "goBack", "goForward"]) {
    const navigate = page[name].bind(page);
    page[name] = async (...options) => {
      await historyAtRest(page);
      return navigate(...options);
    };
  }
}

/** For every page that the browser opens from now on. */
export function makePatient(browser) {
  const newContext = browser.newContext.bind(browser);
  browser.newContext = async (options) => {
    const context = await newContext(options);
    await context.addInitScript(watchHistory);
    return context.on("page", navigatePatiently);
  };
  return browser;
}

// Opens the household. A first visit waits for none of it, and does not open the database.
import { keysStartingWith } from "../platform/store.js";
import { hasOldDatabases, hasOldKeys } from "./migration/signs.js";
import { isBehind, watchHealth } from "./store/health.js";
import { entryIds } from "./store/journal.js";
import { hearOtherTabs } from "./store/news.js";
import { prepareWith, ready } from "./store/readiness.js";

const RETRY_MS = 5000;
/** Long after the first picks, which nothing here should delay. */
const TIDY_AFTER_MS = 5000;

export async function prepare() {
  if (hasOldKeys() || (await hasOldDatabases()))
    await (await import("./migration/index.js")).migrate();
  if (entryIds().length > 0) await (await import("./upkeep.js")).replayJournal();
}

function retryWhileBehind() {
  let timer = 0;
  watchHealth(() => {
    clearInterval(timer);
    const flush = async () => (await import("./store/writes.js")).flush();
    if (isBehind()) timer = window.setInterval(flush, RETRY_MS);
  });
}

async function tidyUp() {
  if (keysStartingWith("").length === 0) return;
  await ready();
  await (await import("./upkeep.js")).tidyUp();
}

/** Resolves once the people and the saved games of an earlier release are there, or with why they are not. */
export async function openHousehold() {
  prepareWith(prepare);
  hearOtherTabs();
  retryWhileBehind();
  // What fails here is tried again, and said, by whichever screen next needs it.
  setTimeout(() => tidyUp().catch(() => {}), TIDY_AFTER_MS);
  return hasOldKeys()
    ? ready().then(
        () => undefined,
        (failure) => failure,
      )
    : undefined;
}

// Tells this tab and the others which collections have changed.
import { newId } from "../../platform/ids.js";
import { listenToOtherTabs, read, writeText } from "../../platform/store.js";

/** The browser tells other tabs only of localStorage, so the database's news goes by this key. */
const NEWS = "news";

/** @typedef {(isFromOtherTab: boolean) => void} Listener */

/** @type {Set<{ name: string, listener: Listener }>} */
const listening = new Set();

/**
 * @param {string} name A collection's.
 * @param {Listener} listener
 */
export function listen(name, listener) {
  const entry = { name, listener };
  listening.add(entry);
  return () => void listening.delete(entry);
}

/** @param {string[] | undefined} names Undefined is all. */
export function tell(names, isFromOtherTab = false) {
  for (const { name, listener } of [...listening]) {
    if (names?.includes(name) ?? true) listener(isFromOtherTab);
  }
}

/** @param {string[]} names */
export function tellOtherTabs(names) {
  try {
    writeText(NEWS, JSON.stringify({ id: newId(), names }));
  } catch {
    // They find out when they next read.
  }
}

export function hearOtherTabs() {
  listenToOtherTabs((key) =>
    tell(key === NEWS ? read(NEWS)?.names : key?.split(":").slice(0, 1), true),
  );
  // A page that slept in the back/forward cache has missed their news.
  addEventListener("pageshow", ({ persisted }) => persisted && tell(undefined, true));
}

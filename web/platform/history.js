// The browser's history: one entry for the page, and at least one above it for each open screen, so
// that Back closes a screen. Every entry has the game's address. A frame shares its host's history,
// and adds none.
//
// A screen that is closed some other way leaves its entry for the next one to use. Stepping back to
// remove it would cancel a reload, or a link, begun in that moment. So the page steps back only to
// finish a Back that found no screen to close.

/** @typedef {{ back(depth: number): void, link(): void }} Listener */

/** What the page wants. */
const wanted = { address: "", notes: {}, depth: 0, /** @type {string[]} */ marks: [] };
/** The entry that the browser is on. */
let depth = globalThis.history?.state?.depth ?? 0;
/** The `place` of the last write. */
let written = "";
let isListening = false;

/** What the page had noted in this entry before a reload. @returns {Record<string, any>} */
export const notesBeforeReload = () => history.state ?? {};

/** The same link, opened again, may add an entry or replace one. */
const place = () => `${history.length} ${location.href}`;

/** @param {"pushState" | "replaceState"} how */
function write(how) {
  const link = new URL(wanted.address);
  link.hash = [link.hash.slice(1), ...wanted.marks].filter(Boolean).join("&");
  try {
    history[how]({ ...wanted.notes, depth }, "", link);
  } catch {
    // Some frames have no address of their own to change.
  }
  written = place();
}

function follow() {
  if (!wanted.address) return;
  write("replaceState");
  if (!isListening || window !== top) return;
  while (depth < wanted.depth) {
    depth++;
    write("pushState");
  }
}

/**
 * @param {string | undefined} address Undefined keeps it.
 * @param {object} notes For after a reload.
 */
export function setAddress(address, notes) {
  Object.assign(wanted, { address: address ?? wanted.address, notes });
  if (wanted.address) write("replaceState");
  queueMicrotask(follow);
}

/** @param {(string | undefined)[]} marks Of each open screen, its name in the fragment if it has one. */
export function setScreens(marks) {
  const next = { depth: marks.length, marks: [...new Set(marks.filter(Boolean))] };
  // Safari allows only so many writes a second, and a screen asks at every letter typed.
  if (next.depth === wanted.depth && `${next.marks}` === `${wanted.marks}`) return;
  Object.assign(wanted, next);
  queueMicrotask(follow);
}

/** @param {Listener} listener */
export function listenToHistory(listener) {
  isListening = true;
  queueMicrotask(follow);
  addEventListener("popstate", ({ state }) => {
    if (state === null) {
      // A link that differs from this one only in its fragment does not load the page again.
      if (place() !== written) depth++;
      return listener.link();
    }
    const steps = depth - (state.depth ?? 0);
    depth -= steps;
    const isPastScreens = steps > 0 && wanted.depth === 0;
    if (steps > 0 && !isPastScreens) listener.back(Math.max(0, wanted.depth - steps));
    follow();
    // By way of the page's own entry, which is as far as a tab with no earlier page can go.
    if (isPastScreens) history.go(depth > 0 ? -depth : -1);
  });
}

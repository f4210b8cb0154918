// Whether a pupil still has the device. Once she has left, by any way, only her pictures bring her back.
import { desk } from "../../../household/classes/index.js";

/** A tablet that has been dark this long has been put down. */
const AWAY_MS = 10 * 60_000;
const NOTE = "shinkei-suijaku:pupil";

/** @type {{ pupil: string, left: () => unknown, hiddenAt?: number } | undefined} */
let sitter;

/** @param {number | undefined} at */
const isLongAgo = (at) => at !== undefined && Math.abs(Date.now() - at) > AWAY_MS;

/** Only a reload of this tab will find it. */
function noteForReload() {
  try {
    if (sitter) sessionStorage.setItem(NOTE, JSON.stringify(sitter));
    else sessionStorage.removeItem(NOTE);
  } catch {
    // A reload then asks for her pictures.
  }
}

export const pupilAtDesk = () => sitter?.pupil;

/** Back, Forward and a reopened tab are no reload. Only newer browsers have `navigation`. */
function wasReloaded() {
  const [timing] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  const { navigation } = /** @type {any} */ (window);
  return (navigation?.activation?.navigationType ?? timing?.type) === "reload";
}

/** @returns {string | undefined} */
export function pupilBeforeReload() {
  try {
    const { pupil, hiddenAt } = JSON.parse(`${sessionStorage.getItem(NOTE)}`);
    const isHers = wasReloaded() && desk.get("pupil")?.pupil === pupil && !isLongAgo(hiddenAt);
    return isHers ? pupil : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} pupil
 * @param {() => unknown} left Takes what is hers off the screen, if she goes without a word.
 */
export function sitDown(pupil, left) {
  sitter = { pupil, left };
  desk.put({ pupil });
  noteForReload();
}

/** In this tab. */
export function getUp() {
  const pupil = pupilAtDesk();
  // First, or the desk's change would be taken for another tab's.
  sitter = undefined;
  noteForReload();
  if (pupil && desk.get("pupil")?.pupil === pupil) desk.remove("pupil");
}

/** In every tab: somebody else has the device. */
export function clearDesk() {
  getUp();
  desk.remove("pupil");
}

function sendAway() {
  const gone = sitter;
  getUp();
  gone?.left();
}

function checkDesk() {
  if (sitter && desk.get("pupil")?.pupil !== sitter.pupil) sendAway();
}

desk.onChange(checkDesk);

globalThis.document?.addEventListener("visibilitychange", () => {
  if (!sitter) return;
  if (isLongAgo(sitter.hiddenAt)) return sendAway();
  sitter.hiddenAt = document.hidden ? Date.now() : undefined;
  noteForReload();
  checkDesk();
});

// The page is kept as it is, for Forward to show.
globalThis.addEventListener?.("pagehide", ({ persisted }) => persisted && sendAway());

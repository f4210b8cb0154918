// The teacher scans her class's codes one after another, with a tick for each. No mark is shown.
import "./scanner.css";
import { html, nothing } from "lit-html";
import { button, note } from "../../../ui/controls.js";
import { node } from "../../../ui/dom.js";
import { words } from "../../../words/language.js";
import { warning } from "../fields.js";
import { readBook } from "../gradebook/books.js";
import { takeCode } from "../gradebook/intake.js";
import { findHandIns } from "../gradebook/paste.js";
import { countText, nameOfAssignment, outcomeText } from "../gradebook/phrases.js";
import { openLiveScreen } from "../live-screen.js";

/** @import { Taken } from "../gradebook/intake.js" */

/** A code that is held up this long after it was last seen is answered again. */
const AGAIN_MS = 3000;
const MOST_SHOWN = 40;

/** @param {Taken} taken */
const isIn = ({ outcome }) => outcome === "added" || outcome === "known";

/** @param {Taken} taken @param {string} id Of the assignment on the screen. */
function tickView(taken, id) {
  const { assignment } = taken;
  const other = isIn(taken) && assignment?.keys.id !== id && assignment;
  return html`<span class=${isIn(taken) ? "tick" : "cross"}>${isIn(taken) ? "✓" : "✕"}</span>
    ${outcomeText(taken)} ${other ? words.classroom.forOther(nameOfAssignment(other)) : nothing}`;
}

/** @param {unknown} error */
function troubleText(error) {
  const { cameraErrors } = words.classroom;
  if (!isSecureContext) return cameraErrors.insecure;
  return error instanceof DOMException && error.name === "NotAllowedError"
    ? cameraErrors.denied
    : cameraErrors.missing;
}

/**
 * @param {string} id
 * @param {{ isProjected?: boolean }} [how] The camera sees a pupil's mark too, so its picture is then blurred.
 */
export function scanCodes(id, { isProjected = false } = {}) {
  const video = /** @type {HTMLVideoElement} */ (node("video", { "aria-hidden": "true" }));
  Object.assign(video, { autoplay: true, muted: true, playsInline: true });
  /** The latest first. @type {Taken[]} */
  const scanned = [];
  /** When each code was last in view. @type {Map<string, number>} */
  const seenAt = new Map();
  /** @type {{ error: unknown } | undefined} */
  let failure;

  /** @param {string} text */
  async function seen(text) {
    const isHeld = performance.now() - (seenAt.get(text) ?? -AGAIN_MS) < AGAIN_MS;
    seenAt.set(text, performance.now());
    if (isHeld) return;
    const [found] = findHandIns(text);
    scanned.unshift(found ? await takeCode(found.code) : { outcome: "no-hand-in" });
    scanned.splice(MOST_SHOWN);
    screen.redraw();
  }

  function started() {
    const inUse = new AbortController();
    import("./camera.js")
      .then(({ watchForCodes }) => watchForCodes(video, seen, inUse.signal))
      .catch((error) => {
        failure = { error };
        screen.redraw();
      });
    return () => inUse.abort();
  }

  /** @type {import("../../../ui/screens.js").Screen} */
  const screen = openLiveScreen(() => readBook(id), {
    kind: isProjected ? "scanner scanner-blurred" : "scanner",
    started,
    title: () => words.classroom.scan,
    content({ register, schoolClass }) {
      const said = words.classroom;
      if (failure) return warning(troubleText(failure.error));
      const [last, ...earlier] = scanned.map((taken) => tickView(taken, id));
      return [
        video,
        html`<p class="scanned" role="status">${last ?? said.holdUp}</p>`,
        note(countText(schoolClass, register)),
        html`<ul>${earlier.map((tick) => html`<li>${tick}</li>`)}</ul>`,
      ];
    },
    actions: () => button(words.classroom.done, screen.close, "primary"),
  });
}
